/** @import { Game, ReviewedMove } from '../api/types.js' */
import { framesOf } from '../game/frames.js';
import { t } from '../i18n/i18n.js';
import { seatName } from '../ui/names.js';
import { coachCard } from './card.js';
import { ownSeat } from './own-mistakes.js';

/**
 * Makes the coach's cards for a game's mistakes.
 *
 * @param {Game} game
 * @returns {(move: ReviewedMove, side: number) => HTMLElement | null}
 */
export function coachOf(game) {
  const frames = framesOf(game, game.moves);
  const goals = game.seats.map(({ goal }) => goal);
  const own = ownSeat(game);
  /** @param {number} seat */
  const pathName = (seat) => {
    if (seat === own) return t('coach.yourPath');
    return own !== null && goals.length === 2
      ? t('coach.opponentsPath')
      : t('coach.pathOf', { name: seatName(game, seat) });
  };
  return ({ ply, seat, explanation }, side) =>
    explanation &&
    coachCard(
      explanation,
      frames[ply - 1],
      { size: game.size, goals, side },
      { own: pathName(seat), rival: pathName(explanation.rival) },
    );
}
