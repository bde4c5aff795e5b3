/** @import { AsyncPage } from '../router.js' */
import { get } from '../api/client.js';
import { send } from '../api/http.js';
import { changePassword } from '../api/password.js';
import { checkRecoveryCode, renewRecoveryCode } from '../api/recovery-code.js';
import { me, replaceSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { form } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { downloadLink } from '../ui/download.js';
import { toast } from '../ui/notifications.js';
import { apiTokensCard } from './api-tokens.js';
import { loginPage, passwordField } from './login.js';
import { preferencesCard } from './preferences.js';

/** @type {AsyncPage} */
export async function accountPage(params, signal) {
  const player = me();
  if (!player) return loginPage(params, signal);
  const { preferences, hasRecoveryCode, needsRecoveryCode } = await get('/auth/me');
  const title = t('account.title');
  const content = h(
    'div',
    { class: 'narrow stack' },
    h('h1', {}, title),
    h('a', { class: 'button', href: '/inbox' }, t('inbox.title')),
    await preferencesCard(preferences),
    h(
      'div',
      { class: 'card' },
      downloadLink(t('account.export'), '/auth/export', 'quoridor-data.json'),
    ),
  );
  if (player.guest) return { title, content };

  /** @param {Record<string, string>} values */
  const renewCode = async ({ confirmation }) => {
    await renewRecoveryCode(player, confirmation);
    await navigate('/account');
  };

  /** @param {Record<string, string>} passwords */
  const setPassword = async (passwords) => {
    await changePassword(player.username, passwords);
    // If this fails, the activity bar says that the account has no code.
    if (hasRecoveryCode || needsRecoveryCode) {
      await renewRecoveryCode(player, passwords.newPassword).catch(checkRecoveryCode);
    }
    toast(t('account.passwordChanged'));
    await navigate('/');
  };

  /** @param {Record<string, string>} password */
  async function erase(password) {
    if (!(await confirmDialog(t('account.eraseQuestion'), t('account.erase'), signal))) return;
    await replaceSession((token) => send('DELETE', '/auth/account', password, token));
    toast(t('account.erased'));
    await navigate('/');
  }

  const codeForm = form(
    'card',
    renewCode,
    h('p', {}, t(hasRecoveryCode ? 'recovery.renewNote' : 'recovery.noneNote')),
    passwordField(t('account.password'), 'confirmation'),
    h('button', {}, t('recovery.renew')),
  );
  content.append(
    form(
      'card',
      setPassword,
      passwordField(t('account.currentPassword'), 'currentPassword'),
      passwordField(t('account.newPassword'), 'newPassword', { isNew: true }),
      h('button', { class: 'primary' }, t('account.changePassword')),
    ),
    codeForm,
    await apiTokensCard(),
    form(
      'card',
      erase,
      h('p', {}, t('account.eraseNote')),
      passwordField(t('account.password'), 'password'),
      h('button', { class: 'danger' }, t('account.erase')),
    ),
  );
  // The activity bar links here for a code.
  if (location.hash === '#recovery') content.firstChild?.after(codeForm);
  return { title, content };
}
