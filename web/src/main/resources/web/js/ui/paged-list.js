/** @import { List } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { button } from './controls.js';

/**
 * Renders the first page of a paginated list into `parent`.
 *
 * @template T
 * @param {string} path with a query
 * @param {Element} parent
 * @param {(item: T) => Node} draw
 * @returns {Promise<HTMLButtonElement>} a button that adds the next page, hidden after the last
 */
export async function pagedList(path, parent, draw) {
  let query = '';
  const more = button(t('action.more'), load, { class: 'more' });
  async function load() {
    /** @type {List<T>} */
    const { items, next } = await get(path + query);
    parent.append(...items.map(draw));
    query = url`&cursor=${next ?? ''}`;
    more.hidden = !next;
  }
  await load();
  return more;
}
