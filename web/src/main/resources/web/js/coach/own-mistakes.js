/** @import { Game, ReviewedMove } from '../api/types.js' */
import { me } from '../api/session.js';

/**
 * @param {Game} game
 * @returns {number | null} null if the user has no seat, or several
 */
export function ownSeat({ seats }) {
  const own = seats.flatMap(({ playerId }, seat) =>
    playerId && playerId === me()?.id ? [seat] : [],
  );
  return own.length === 1 ? own[0] : null;
}

/**
 * The seats whose mistakes can be retried: the user's own, or if they have none, each one.
 *
 * @param {Game} game
 * @param {ReviewedMove[]} moves
 */
export function seatsToRetry(game, moves) {
  const own = ownSeat(game);
  return game.seats
    .map((_, seat) => seat)
    .filter((seat) => (own ?? seat) === seat && mistakesOf(seat, moves).length > 0);
}

/** @type {(seat: number, moves: ReviewedMove[]) => ReviewedMove[]} */
export const mistakesOf = (seat, moves) =>
  moves.filter((move) => move.seat === seat && move.explanation);
