/** @import { AsyncPage } from '../router.js' */
import { apiTokensCard } from './api-tokens.js';
import { get, post } from '../api/client.js';
import { send } from '../api/http.js';
import { me, replaceSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { writeStored } from '../storage.js';
import { form } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/notifications.js';
import { loginPage, passwordField } from './login.js';
import { preferencesCard } from './preferences.js';

/** @type {AsyncPage} */
export async function accountPage(params, signal) {
  const player = me();
  if (!player) return loginPage(params, signal);
  const { username } = player;
  const { preferences, hasRecoveryCode } = await get('/auth/me');
  const title = t('account.title');
  const content = h(
    'div',
    { class: 'narrow stack' },
    h('h1', {}, title),
    await preferencesCard(preferences),
  );
  if (player.guest) return { title, content };

  /** @param {Record<string, string>} values */
  const renewCode = async ({ confirmation }) => {
    const { recoveryCode } = await post('/auth/recovery-code', { password: confirmation });
    writeStored('recoveryCode', { playerId: player.id, code: recoveryCode });
    await navigate('/account');
  };

  /** @param {Record<string, string>} passwords */
  async function changePassword(passwords) {
    await replaceSession(async (token) => {
      await send('POST', '/auth/password', passwords, token);
      return send('POST', '/auth/login', { username, password: passwords.newPassword });
    });
    if (hasRecoveryCode) await renewCode({ confirmation: passwords.newPassword });
    toast(t('account.passwordChanged'));
    await navigate('/');
  }

  /** @param {Record<string, string>} password */
  async function erase(password) {
    if (!(await confirmDialog(t('account.eraseQuestion'), t('account.erase'), signal))) return;
    await replaceSession((token) => send('DELETE', '/auth/account', password, token));
    await navigate('/');
  }

  content.append(
    form(
      'card',
      changePassword,
      passwordField(t('account.currentPassword'), 'currentPassword'),
      passwordField(t('account.newPassword'), 'newPassword', { isNew: true }),
      h('button', { class: 'primary' }, t('account.changePassword')),
    ),
    form(
      'card',
      renewCode,
      h('p', {}, t(hasRecoveryCode ? 'recovery.renewNote' : 'recovery.noneNote')),
      passwordField(t('account.password'), 'confirmation'),
      h('button', {}, t('recovery.renew')),
    ),
    await apiTokensCard(),
    form(
      'card',
      erase,
      h('p', {}, t('account.eraseNote')),
      passwordField(t('account.password'), 'password'),
      h('button', { class: 'danger' }, t('account.erase')),
    ),
  );
  return { title, content };
}
