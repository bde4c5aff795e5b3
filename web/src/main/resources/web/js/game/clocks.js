/** @import { Game } from '../api/types.js' */

const LOW_MS = 30_000;
/** On a short clock, low is this part of the whole instead. */
const LOW_PART = 1 / 6;

/**
 * A seat's time now.
 *
 * @param {Game} game
 * @param {number} seat
 * @param {number} elapsedMs for how long the game's timers have run since it was told
 */
export function liveClockMs({ clockRunning, turn, seats }, seat, elapsedMs) {
  const { clockMs } = seats[seat];
  return clockMs !== null && clockRunning && turn === seat
    ? Math.max(0, clockMs - elapsedMs)
    : clockMs;
}

/**
 * A seat's time as it stood at an earlier move.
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
export const isLow = (ms, clock) => ms < Math.min(LOW_MS, clock.initialSeconds * 1000 * LOW_PART);
