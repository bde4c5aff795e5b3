import { me } from '../api/session.js';
import { siteName, t } from '../i18n/i18n.js';
import { redraw } from '../router.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { qrCode } from '../ui/qr-code.js';

/** @typedef {{ username: string, password: string }} Login */

/** The server shows the passwords once, so this tab keeps them until the admin is done. */
const KEY = 'loginCards';

/** @returns {Login[]} */
function kept() {
  const stored = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  return stored?.adminId === me()?.id ? stored.logins : [];
}

/** @param {Login[]} logins */
export const keepLogins = (logins) =>
  sessionStorage.setItem(
    KEY,
    JSON.stringify({ adminId: me()?.id, logins: [...kept(), ...logins] }),
  );

/**
 * The cards that wait to be printed; null if there are none.
 *
 * @param {AbortSignal} signal
 */
export async function loginCards(signal) {
  if (!kept().length) return null;
  const code = await qrCode(`${location.origin}/login`).catch(() => null);
  const finish = async () => {
    if (!(await confirmDialog(t('cards.doneQuestion'), t('cards.done'), signal))) return;
    sessionStorage.removeItem(KEY);
    await redraw();
  };
  /** @param {Login} login */
  const card = ({ username, password }) =>
    h(
      'li',
      {},
      h(
        'div',
        {},
        h('b', {}, h('bdi', {}, siteName())),
        h('small', { dir: 'ltr' }, location.origin),
        h(
          'dl',
          {},
          h('dt', {}, t('account.username')),
          h('dd', {}, h('bdi', {}, username)),
          h('dt', {}, t('account.password')),
          h('dd', { class: 'password' }, password),
        ),
      ),
      code?.cloneNode(true),
    );
  return h(
    'section',
    { class: 'card printed' },
    h('h2', {}, t('cards.title')),
    h('p', { class: 'notice' }, t('cards.once')),

    h(
      'div',
      { class: 'row' },
      button(t('cards.print'), () => print(), { class: 'primary' }),
      button(t('cards.done'), finish),
    ),
    h('ul', { class: 'login-cards' }, kept().map(card)),
  );
}
