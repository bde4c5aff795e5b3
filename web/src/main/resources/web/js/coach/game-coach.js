/** @import { Game, ReviewedMove } from '../api/types.js' */
import { framesOf } from '../game/frames.js';
import { seatName } from '../ui/names.js';
import { coachCard } from './card.js';
import { ownSeat } from './own-mistakes.js';
import { pathNames } from './sentence.js';

/**
 * Makes the coach's cards for a game's mistakes.
 *
 * @param {Game} game
 * @returns {(move: ReviewedMove, side: number) => HTMLElement | null}
 */
export function coachOf(game) {
  const frames = framesOf(game, game.moves);
  const goals = game.seats.map(({ goal }) => goal);
  const table = {
    own: ownSeat(game),
    players: goals.length,
    nameOf: (/** @type {number} */ seat) => seatName(game, seat),
  };
  return ({ ply, seat, explanation }, side) =>
    explanation &&
    coachCard(
      explanation,
      frames[ply - 1],
      { size: game.size, goals, side },
      pathNames({ seat, rival: explanation.rival }, table),
    );
}
