/** @import { Page } from '../router.js' */
import { post } from '../api/client.js';
import { send } from '../api/http.js';
import { me, setSession } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { recall, remember } from '../storage.js';
import { field, form } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @type {Page} */
export function loginPage() {
  const title = t('account.logIn');
  const content = form(
    'card narrow',
    async (credentials) =>
      enter(await send('POST', '/auth/login', { ...credentials, deviceToken: recall('device') })),
    h('h1', {}, title),
    usernameField(),
    passwordField(t('account.password'), 'password'),
    h('button', { class: 'primary' }, title),
    h('a', { href: '/signup' }, t('account.noAccount')),
  );
  return { title, content };
}

/** @type {Page} */
export function signupPage() {
  const title = t('account.signUp');
  // With a guest's token the server turns that guest into the account, games and all.
  /** @param {object} credentials */
  const register = (credentials) =>
    me()?.guest ? post('/auth/register', credentials) : send('POST', '/auth/register', credentials);
  const content = form(
    'card narrow',
    async (credentials) => enter(await register(credentials)),
    h('h1', {}, title),
    me()?.guest && h('p', {}, t('account.keepsGames')),
    usernameField(t('account.usernameRule')),
    passwordField(t('account.password'), 'password', { fresh: true }),
    h('button', { class: 'primary' }, title),
    h('a', { href: '/login' }, t('account.haveAccount')),
  );
  return { title, content };
}

/**
 * @param {string} label
 * @param {string} name
 */
export function passwordField(label, name, { fresh = false } = {}) {
  const autocomplete = fresh ? 'new-password' : 'current-password';
  return field(
    label,
    { name, type: 'password', autocomplete },
    fresh ? t('account.passwordRule') : undefined,
  );
}

/** @param {string} [hint] */
const usernameField = (hint) =>
  field(t('account.username'), { name: 'username', autocomplete: 'username', dir: 'auto' }, hint);

/** @param {import('../api/types.js').Tokens} tokens */
function enter(tokens) {
  // It outlasts the session, so that strangers who guess the password cannot lock this device out.
  remember('device', tokens.deviceToken);
  setSession(tokens);
  return navigate('/');
}
