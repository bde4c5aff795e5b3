/** @import { Page } from '../router.js' */
import { shownGame } from '../activity/open-game.js';
import { showCodeDialog } from '../activity/recovery.js';
import { withdrawOffers } from '../activity/withdraw.js';
import { get, post } from '../api/client.js';
import { hasCode, send, url } from '../api/http.js';
import { checkRecoveryCode, expectingCode } from '../api/recovery-code.js';
import { endedSession, me, setSession } from '../api/session.js';
import { refreshSite, site } from '../api/site.js';
import { t } from '../i18n/i18n.js';
import { navigate, redraw, returnPath } from '../router.js';
import { contactLink } from '../site/footer.js';
import { readStored, writeStored } from '../storage.js';
import { button, checkbox, field, form } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';

/** @type {Page} */
export function loginPage(_, signal) {
  const title = t('account.logIn');
  const ended = endedSession();
  /** @param {object} credentials */
  const logIn = async (credentials) => {
    if (!(await confirmLeavingGuest(title, signal))) return;
    await finishLogin(
      await send('POST', '/auth/login', { ...credentials, deviceToken: readStored('device') }),
    );
  };
  const continueAsGuest = () => {
    setSession(null);
    return navigate('/');
  };
  const content = form(
    'card narrow',
    logIn,
    h('h1', {}, title),
    site().membersOnly && h('p', { dir: 'auto' }, site().tagline || t('site.membersOnly')),
    ended && h('p', { class: 'notice' }, t(`error.${ended.code}`)),
    me()?.guest && h('p', { class: 'notice' }, t('account.guestLoses')),
    usernameField(undefined, ended?.player.username),
    passwordField(t('account.password'), 'password'),
    h('button', { class: 'primary' }, title),
    h(
      'a',
      { href: '/signup' },
      t(site().signUp === 'open' ? 'account.noAccount' : 'account.haveInvitation'),
    ),
    h('a', { href: '/recover' }, t('recovery.forgot')),
    contactLink(),
    ended && site().guests && button(t('account.asGuest'), continueAsGuest),
  );
  return { title, content };
}

/** @type {Page} */
export function signupPage([invitation]) {
  const title = t('account.signUp');
  let bot = false;
  // With a guest's token the server upgrades the guest to an account, keeping its games.
  /** @param {object} credentials */
  const register = (credentials) =>
    me()?.guest ? post('/auth/register', credentials) : send('POST', '/auth/register', credentials);
  const content = form(
    'card narrow',
    async (credentials) =>
      finishLogin(
        await expectingCode(credentials.username, () =>
          register({ ...credentials, bot }).catch(noteClosedDoor),
        ),
      ),
    h('h1', {}, title),
    me()?.guest && h('p', {}, t('account.keepsGames')),
    (!!invitation || site().signUp === 'invitation') &&
      field(
        t('account.invitation'),
        { name: 'invitation', value: invitation, dir: 'ltr', autocomplete: 'off' },
        invitation ? undefined : t('account.invitationHint'),
      ),
    usernameField(t('account.usernameRule')),
    passwordField(t('account.password'), 'password', { isNew: true }),
    h('button', { class: 'primary' }, title),
    h('a', { href: '/login' }, t('account.haveAccount')),
    site().signUp === 'invitation' && contactLink(),
    ...site()
      .pages.filter((name) => name !== 'about')
      .map((name) => h('a', { href: `/${name}`, target: '_blank' }, t(`site.${name}`))),
    h(
      'details',
      {},
      h('summary', {}, t('account.forEngines')),
      checkbox(t('account.bot'), false, (checked) => (bot = checked)),
    ),
  );
  return { title, content };
}

/** @param {unknown} error the form gets its field for an invitation if sign-up has just been closed */
async function noteClosedDoor(error) {
  if (hasCode(error, 'sign_up_closed') && site().signUp === 'open') {
    await refreshSite()
      .then(redraw)
      .then(() => toastError(error));
  }
  throw error;
}

/** @type {Page} */
export function recoverPage(_, signal) {
  const title = t('recovery.title');
  /** @param {Record<string, string>} values */
  const recover = async (values) => {
    if (await confirmLeavingGuest(title, signal)) {
      await finishLogin(
        await expectingCode(values.username, () => send('POST', '/auth/recover', values)),
      );
    }
  };
  const content = form(
    'card narrow',
    recover,
    h('h1', {}, title),
    h('p', {}, t('recovery.intro'), ' ', contactLink()),
    usernameField(),
    field(t('recovery.code'), {
      name: 'recoveryCode',
      dir: 'ltr',
      autocomplete: 'off',
      autocapitalize: 'characters',
    }),
    passwordField(t('account.newPassword'), 'newPassword', { isNew: true }),
    h('button', { class: 'primary' }, title),
  );
  return { title, content };
}

/**
 * @param {string} label
 * @param {string} name
 */
export function passwordField(label, name, { isNew = false } = {}) {
  const autocomplete = isNew ? 'new-password' : 'current-password';
  return field(
    label,
    { name, type: 'password', autocomplete },
    isNew ? t('account.passwordRule') : undefined,
  );
}

/**
 * Asks a guest who has games to confirm, because a guest session cannot be recovered.
 *
 * @param {string} action
 * @param {AbortSignal} signal
 */
export async function confirmLeavingGuest(action, signal) {
  const player = me();
  if (!player?.guest) return true;
  /** @param {string} filter */
  const hasGames = (filter) =>
    get(url`/games?player=${player.username}&limit=1` + filter).then(
      ({ items }) => items.length > 0,
      () => true,
    );
  const [any, playing] = await Promise.all([hasGames(''), hasGames('&status=playing')]);
  const question = t(playing ? 'account.guestPlayingQuestion' : 'account.guestQuestion');
  return !any || confirmDialog(question, action, signal);
}

/**
 * @param {string} [hint]
 * @param {string} [value]
 */
const usernameField = (hint, value) =>
  field(
    t('account.username'),
    { name: 'username', autocomplete: 'username', dir: 'auto', value },
    hint,
  );

/** @param {import('../api/types.js').Tokens} tokens */
async function finishLogin(tokens) {
  if (tokens.player.id !== me()?.id) await withdrawOffers();
  // The device token outlives the session, so that others' failed logins cannot lock this device
  // out.
  writeStored('device', tokens.deviceToken);
  const sameUser = tokens.player.username === me()?.username;
  setSession(tokens);
  // A change of user starts the check by itself.
  if (sameUser) checkRecoveryCode();
  await navigate(returnPath(), { replace: true });
  if (tokens.recoveryCode && shownGame()) showCodeDialog(tokens.recoveryCode);
}
