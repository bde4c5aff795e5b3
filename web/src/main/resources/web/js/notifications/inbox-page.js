/** @import { AsyncPage } from '../router.js' */
/** @import { Notice } from '../api/types.js' */
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { language, t } from '../i18n/i18n.js';
import { loginPage } from '../pages/login.js';
import { h } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';
import { settingsCard } from './settings.js';
import { markRead } from './unread.js';

const PAGE = 20;

/**
 * What the user missed, which is read by being shown here, and their settings.
 *
 * @type {AsyncPage}
 */
export async function inboxPage(params, signal) {
  if (!me()) return loginPage(params, signal);
  const title = t('inbox.title');
  const inbox = h('section', { class: 'card inbox' });
  /** @type {Set<string>} these stay marked as new while the page is open */
  const fresh = new Set();

  async function load() {
    const list = h('ul', { class: 'games' });
    /** @type {Notice[]} */
    const unread = [];
    const markShown = () => document.hidden || markRead(unread.splice(0)).catch(() => {});
    const more = await pagedList(
      url`/notifications?limit=${PAGE}&language=${language()}`,
      list,
      (/** @type {Notice} */ notice) => {
        if (!notice.read) {
          fresh.add(notice.id);
          if (unread.push(notice) === 1) queueMicrotask(markShown);
        }
        return row(notice, fresh.has(notice.id));
      },
    );
    if (!list.children.length) list.append(h('li', { class: 'empty' }, t('inbox.empty')));
    // Pages that the user has added stay.
    if (inbox.querySelectorAll('li').length <= PAGE) inbox.replaceChildren(list, more);
  }

  const reload = () => void load().catch(() => {});
  onPlayerMessage(({ type }) => type === 'inbox' && reload(), signal);
  document.addEventListener('visibilitychange', reload, { signal });
  const [settings] = await Promise.all([settingsCard(signal), load()]);
  return {
    title,
    content: h('div', { class: 'column stack' }, h('h1', {}, title), inbox, settings),
  };
}

/**
 * @param {Notice} notice
 * @param {boolean} isNew
 */
function row({ title, body, url: href, at }, isNew) {
  const time = new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return h(
    'li',
    {},
    h(
      'a',
      { class: 'inbox-item', href },
      h(isNew ? 'b' : 'span', {}, title),
      h('small', {}, body),
      h('small', {}, time),
    ),
  );
}
