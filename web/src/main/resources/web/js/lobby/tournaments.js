/** @import { Tournament } from '../api/types.js' */
import { isOver, tournamentRow } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { repeat } from '../ui/timers.js';

const REFRESH_MS = 15_000;

/**
 * The user's own tournaments, and then the soonest public ones.
 *
 * @param {number} limit of the public ones
 * @param {AbortSignal} signal
 * @param {Node} [link] to more of them
 */
export function tournamentsCard(limit, signal, link) {
  const list = h('ul', { class: 'people' });
  async function refresh() {
    const pages = await Promise.all([
      me() ? get('/tournaments/mine') : { items: [] },
      get(url`/tournaments?status=running&status=created&limit=${limit}`),
    ]);
    /** @type {Tournament[]} */
    const all = pages.flatMap(({ items }) => items).filter((it) => !isOver(it));
    const shown = [...new Map(all.map((it) => [it.id, it])).values()];
    patch(
      list,
      shown.length ? shown.map(tournamentRow) : h('li', { class: 'empty' }, t('tournament.none')),
    );
  }
  // On failure, keep the current list.
  const tryRefresh = () => refresh().catch(() => {});
  tryRefresh();
  repeat(() => document.hidden || tryRefresh(), REFRESH_MS, signal);
  onPlayerMessage(
    ({ type }) => (type === 'tournament' || type === 'ready') && tryRefresh(),
    signal,
  );
  return h(
    'section',
    { class: 'card tournaments' },
    h(link ? 'h2' : 'h1', {}, t('tournament.title')),
    list,
    h(
      'div',
      { class: 'row spread' },
      h('a', { class: 'button', href: '/tournaments/new' }, t('tournament.create')),
      link,
    ),
  );
}
