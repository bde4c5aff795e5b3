// Text that describes a game, for the status line and for screen readers.

/** @import { Game } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
/** @import { LiveGame } from './live-game.js' */
import { PASS, isWall } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { seatName } from '../ui/names.js';

/** @param {LiveGame} live */
export function headline({ game, mySeats, unsent }) {
  const { status, turn, winner } = game;
  /** @param {number} seat */
  const isMe = (seat) => mySeats.length === 1 && mySeats[0] === seat;
  if (unsent) return t('status.unsent');
  if (status === 'waiting') return t('status.waiting');
  if (game.kind === 'import' && winner === null) return t('standing.imported');
  if (status === 'aborted') return t('status.aborted');
  if (game.voided) return t('standing.voided');
  if (winner !== null) {
    return isMe(winner) ? t('status.youWon') : t('status.won', { name: seatName(game, winner) });
  }
  if (turn === null) return t('standing.finished');
  return isMe(turn) ? t('status.yourTurn') : t('status.turn', { name: seatName(game, turn) });
}

/** @param {Game} game */
export function endingText(game) {
  const { reason, voided, endedBy, winner, departures, seats } = game;
  if (!reason || (game.kind === 'import' && winner === null)) return '';
  const loser =
    seats.length === 2 && winner !== null ? 1 - winner : departures[departures.length - 1]?.seat;
  const seat = endedBy ?? (reason === 'timeout' || reason === 'abandonment' ? loser : undefined);
  const text = seat === undefined ? t(`reason.${reason}`) : departureText(game, seat, reason);
  return voided ? `${text} ${t('status.voided')}` : text;
}

/**
 * How a seat lost, left, or ended the game.
 *
 * @param {Game} game
 * @param {number} seat
 * @param {import('../api/types.js').Reason} reason
 */
export function departureText(game, seat, reason) {
  if (reason === 'goal' || reason === 'move_limit' || reason === 'adjudication') {
    return t(`reason.${reason}`);
  }
  return t(`exit.${game.seats[seat].removed ?? reason}`, { name: seatName(game, seat) });
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function lastMoveText(game, { last }) {
  if (!last) return t('moves.start');
  const values = { name: seatName(game, last.seat), move: last.move };
  if (last.move === PASS) return t('spoken.pass', values);
  return t(isWall(last.move) ? 'spoken.wall' : 'spoken.step', values);
}

/**
 * @param {Game} game
 * @param {Frame} frame
 */
export function positionText(game, { pawns, walls }) {
  return [
    ...pawns.flatMap((square, seat) =>
      square ? [t('spoken.pawn', { name: seatName(game, seat), square })] : [],
    ),
    walls.length ? t('spoken.walls', { walls: walls.join(', ') }) : t('spoken.noWalls'),
  ].join(' ');
}
