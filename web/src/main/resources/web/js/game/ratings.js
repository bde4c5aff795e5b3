/** @import { Game, List, Profile, RatingChange } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { ratingText, signed } from '../i18n/format.js';
import { number } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { sleep } from '../ui/timers.js';

/** Ratings are updated shortly after a game ends, so poll for the change with these delays. */
const RETRIES_MS = [150, 350, 700, 1500, 3000, 6000, 15_000, 30_000];

/**
 * The rating shown beside a name in a rated game, with its change once the game has finished.
 *
 * @param {Game} game
 * @param {string} username
 * @param {AbortSignal} signal
 * @returns {Promise<(Node | string)[] | null>} null if it could not be loaded
 */
export async function ratingLabel(game, username, signal) {
  if (game.status !== 'finished') {
    /** @type {Profile | null} */
    const profile = await get(url`/players/${username}`).catch(() => null);
    return profile && [ratingText(profile.rating.value, profile.rating.provisional)];
  }
  for (const ms of RETRIES_MS) {
    const change = await changeIn(game, username).catch(() => null);
    if (change) {
      const gain = change.after - change.before;
      return [
        number(change.before),
        ' ',
        h('b', { class: gain < 0 ? 'lost' : 'won' }, signed(gain)),
      ];
    }
    await sleep(ms);
    if (signal.aborted) break;
  }
  return null;
}

/**
 * @param {Game} game
 * @param {string} username
 */
async function changeIn(game, username) {
  for (let query = 'limit=10'; ;) {
    /** @type {List<RatingChange>} */
    const { items, next } = await get(url`/players/${username}/rating-history?` + query);
    const change = items.find(({ gameId, refund }) => gameId === game.id && !refund);
    const passed = items.some(({ at }) => Date.parse(at) < Date.parse(game.createdAt));
    if (change || passed || !next) return change;
    query = url`limit=200&cursor=${next}`;
  }
}
