/** @import { Goal } from '../api/types.js' */
import { Board } from './board.js';
import { parsePosition } from './notation.js';

/**
 * A picture of a position.
 *
 * @param {string} position
 * @param {{ size: number, goals: Goal[], side: number }} view
 */
export function smallBoard(position, { size, goals, side }) {
  const board = new Board(size, goals, side);
  board.show(parsePosition(position));
  return board;
}
