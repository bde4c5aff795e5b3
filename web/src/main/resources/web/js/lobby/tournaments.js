/** @import { Tournament } from '../api/types.js' */
import { isOver, tournamentRow } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { patchControls } from '../ui/settle.js';
import { poll } from '../ui/timers.js';

const REFRESH_MS = 15_000;

/**
 * Keeps a list of the user's own tournaments, and then the soonest public ones.
 *
 * @param {number} limit of the public ones
 * @param {(tournaments: Tournament[]) => void} draw
 * @param {AbortSignal} signal
 */
export function watchTournaments(limit, draw, signal) {
  async function read() {
    const pages = await Promise.all([
      me() ? get('/tournaments/mine') : { items: [] },
      get(url`/tournaments?status=running&status=created&limit=${limit}`),
    ]);
    /** @type {Tournament[]} */
    const all = pages.flatMap(({ items }) => items).filter((it) => !isOver(it));
    draw([...new Map(all.map((it) => [it.id, it])).values()]);
  }
  poll(read, REFRESH_MS, signal);
  onPlayerMessage(
    ({ type }) => (type === 'tournament' || type === 'ready') && read().catch(() => {}),
    signal,
  );
}

/** @param {AbortSignal} signal */
export function nextTournamentCard(signal) {
  const list = h('ul', { class: 'people' });
  const element = h(
    'section',
    { class: 'card tournaments', hidden: true },
    h('h2', {}, h('a', { href: '/tournaments' }, t('tournament.title'))),
    list,
  );
  watchTournaments(
    1,
    (tournaments) => {
      element.hidden = !tournaments.length;
      patchControls(list, tournaments.slice(0, 2).map(tournamentRow));
    },
    signal,
  );
  return element;
}
