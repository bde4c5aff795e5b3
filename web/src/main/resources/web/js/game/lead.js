// Who is ahead in a game of three or four.

/** @import { ReviewedMove } from '../api/types.js' */

/**
 * @param {ReviewedMove} move
 * @returns {number} the seat that is nearest its goal after it; among equals, the next to move
 */
export function leaderAfter({ seat, distances }) {
  const inTurnOrder = distances.map((_, offset) => (seat + 1 + offset) % distances.length);
  const least = Math.min(...distances.map((steps) => steps ?? Infinity));
  return inTurnOrder.find((other) => distances[other] === least) ?? seat;
}

/**
 * @param {ReviewedMove[]} moves
 * @returns {{ seat: number, from: number, to: number }[]} the plies between which each seat led
 */
export function leadSpans(moves) {
  /** @type {ReturnType<typeof leadSpans>} */
  const spans = [];
  for (const move of moves) {
    const last = spans[spans.length - 1];
    const seat = leaderAfter(move);
    if (last?.seat === seat) last.to = move.ply;
    else spans.push({ seat, from: last?.to ?? 0, to: move.ply });
  }
  return spans;
}
