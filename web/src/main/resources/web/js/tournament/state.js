/** @import { Pairing, Tournament, TournamentStanding } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';

const PAGE = 20;
const WATCHABLE = 10;

/**
 * What a tournament's page shows.
 *
 * @typedef {object} State
 * @property {Tournament} tournament
 * @property {number} readAt on the `performance` clock
 * @property {TournamentStanding[]} standings one page, and the user's own line
 * @property {string | null} next the cursor of the next page
 * @property {Pairing[]} own
 * @property {Pairing[]} playing
 */

/**
 * @param {string} id
 * @param {string} cursor of the standings' page
 * @param {State} [before] its standings are kept if nothing has changed
 * @returns {Promise<State>}
 */
export async function readState(id, cursor, before) {
  const path = url`/tournaments/${id}`;
  /** @type {Tournament} */
  const tournament = await get(path);
  const readAt = performance.now();
  const player = tournament.entry && me()?.id;
  const started = tournament.status !== 'created';
  const same = before?.tournament.version === tournament.version;
  const items = async (/** @type {unknown} */ wanted, /** @type {string} */ rest) =>
    wanted ? (await get(path + rest)).items : [];
  const [listed, mine, own, playing] = await Promise.all([
    same
      ? { items: before.standings, next: before.next }
      : get(path + url`/standings?limit=${PAGE}&cursor=${cursor}`),
    items(player && !same, url`/standings?player=${player ?? ''}`),
    items(player && started, url`/pairings?limit=200&player=${player ?? ''}`),
    items(tournament.status === 'running', url`/pairings?playing=true&limit=${WATCHABLE}`),
  ]);
  /** @type {TournamentStanding[]} */
  const lines = [...listed.items, ...mine];
  const standings = [
    ...new Map(lines.map((line) => [line.playerId ?? line.rank, line])).values(),
  ].sort((a, b) => a.rank - b.rank);
  return { tournament, readAt, standings, next: listed.next, own, playing };
}
