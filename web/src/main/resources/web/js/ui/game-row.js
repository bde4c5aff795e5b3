/** @import { GameSummary } from '../api/types.js' */
import { url } from '../api/http.js';
import { gameOptionsText, ratingText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h } from './dom.js';
import { heldByOne, seatName } from './names.js';

/**
 * A game in a list.
 *
 * @param {GameSummary} game
 * @param {string} [playerId] the player for whom the result reads as won or lost
 * @param {string} [note]
 */
export function gameRow(game, playerId, note) {
  const standing = standingOf(game, playerId);
  const names = game.seats.flatMap((_, seat) => [
    seat > 0 && ' – ',
    h('bdi', {}, seatName(game, seat)),
    game.seats[seat].rating !== null &&
      h('small', {}, ' ', ratingText(game.seats[seat].rating, !!game.seats[seat].provisional)),
  ]);
  return h(
    'li',
    {},
    h(
      'a',
      { class: 'game-row', href: url`/game/${game.id}` },
      h('span', {}, names),
      h('span', { class: `standing ${standing}` }, t(`standing.${standing}`)),
      h('small', {}, game.title ? h('bdi', {}, game.title) : gameOptionsText(game)),
      h('small', {}, note),
    ),
  );
}

/**
 * @param {GameSummary} game
 * @param {string} [playerId]
 */
function standingOf(game, playerId) {
  /** @param {number | null} seat */
  const theirs = (seat) => seat !== null && game.seats[seat].playerId === playerId;
  if (game.kind === 'import') return 'imported';
  if (game.voided) return 'voided';
  if (game.status === 'playing' && theirs(game.turn)) return 'toMove';
  if (game.status !== 'finished' || heldByOne(game)) return game.status;
  return theirs(game.winner) ? 'won' : 'lost';
}
