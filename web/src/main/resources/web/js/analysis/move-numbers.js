/** @import { Frame } from '../board/notation.js' */
/** @import { MoveNode } from './move-tree.js' */
import { applyMove, withoutSeats } from '../game/frames.js';

/**
 * The position after a move of the tree, which may be a seat's leaving. The rules are not checked.
 *
 * @param {Frame} before
 * @param {string} move
 */
export function frameAfter(before, move) {
  const leaver = /^out(\d)/.exec(move)?.[1];
  return leaver ? withoutSeats(before, [Number(leaver) - 1]) : applyMove(before, move);
}

/**
 * The round of each move of a tree, and whether the move opens it.
 *
 * @param {MoveNode} root
 * @param {Frame} start
 */
export function roundsOf(root, start) {
  /** @type {Map<MoveNode, { round: number, opens: boolean }>} */
  const rounds = new Map();
  /** @type {(parent: MoveNode, frame: Frame, round: number, lastSeat: number) => void} */
  const visit = (parent, frame, round, lastSeat) =>
    parent.children.forEach((node) => {
      const moved = !node.move.startsWith('out');
      const opens = moved && frame.turn <= lastSeat;
      rounds.set(node, { round: round + Number(opens), opens });
      visit(
        node,
        frameAfter(frame, node.move),
        round + Number(opens),
        moved ? frame.turn : lastSeat,
      );
    });
  visit(root, start, start.turn ? 1 : 0, start.turn ? -1 : 0);
  return rounds;
}
