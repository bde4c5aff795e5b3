/** @import { Game, GameSummary } from '../api/types.js' */

const LOW_MS = 30_000;
/** On a short clock, the threshold is this fraction of the initial time instead. */
const LOW_FRACTION = 1 / 6;

/**
 * A seat's remaining time now.
 *
 * @param {Game} game
 * @param {number} seat
 * @param {number} elapsedMs how long the clock has run since `game` was received
 */
export function liveClockMs({ clockRunning, turn, seats }, seat, elapsedMs) {
  const { clockMs } = seats[seat];
  return clockMs !== null && clockRunning && turn === seat
    ? Math.max(0, clockMs - elapsedMs)
    : clockMs;
}

/**
 * A seat's remaining time at an earlier move.
 *
 * @param {Game} game
 * @param {import('../board/notation.js').Frame[]} frames up to the one that is shown
 * @param {number} seat
 */
export function pastClockMs({ clock, moveClocksMs, seats }, frames, seat) {
  if (!clock || !frames[frames.length - 1].pawns[seat]) return seats[seat].clockMs;
  const ply = frames.map(({ last }) => last?.seat).lastIndexOf(seat);
  return ply > 0 ? moveClocksMs[ply - 1] : clock.initialSeconds * 1000;
}

/**
 * @param {number} ms
 * @param {import('../api/types.js').TimeControl} clock
 */
export const isLow = (ms, clock) =>
  ms < Math.min(LOW_MS, clock.initialSeconds * 1000 * LOW_FRACTION);

/**
 * A daily clock in its two parts.
 *
 * @param {GameSummary} game
 * @param {number} seat
 * @param {number} clockMs the seat's now
 * @param {number | null} firstMoveMs the time left for the mover's first move
 */
export function dailyClock({ seats, turn }, seat, clockMs, firstMoveMs) {
  const reserveMs = Math.min(clockMs, seats[seat].reserveMs ?? 0);
  return {
    moveMs: turn === seat && firstMoveMs !== null ? firstMoveMs : clockMs - reserveMs,
    reserveMs,
  };
}
