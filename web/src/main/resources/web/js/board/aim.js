// Which move a pointer or a key means.

/** @import { Projection } from './geometry.js' */
/** @import { Frame, Point } from './notation.js' */
import { reflect } from './geometry.js';
import { isWall, middleOf, rotated, squareAt, wallNear } from './notation.js';

/**
 * A turn that the user may take.
 *
 * @typedef {{ frame: Frame, legalMoves: string[] }} Turn
 */

/** Further than this from a square's middle, in squares, a pointer means the groove. */
const SQUARE_REACH = 0.3;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/**
 * @param {Point} point
 * @param {Turn} turn
 * @param {number} size
 * @param {boolean} coarse a finger, which is taken to mean the nearest groove if it means no step
 * @returns {string | null}
 */
export function aimAt(point, { frame, legalMoves }, size, coarse) {
  const nearest = { x: Math.round(point.x), y: Math.round(point.y) };
  if (Math.min(nearest.x, nearest.y) < 0 || Math.max(nearest.x, nearest.y) >= size) return null;
  /** @param {number} value the board's outer edges are no grooves */
  const offMiddle = (value) =>
    value < 0 || value > size - 1 ? 0 : Math.abs(value - Math.round(value));
  const [dx, dy] = [offMiddle(point.x), offMiddle(point.y)];
  const onSquare = Math.max(dx, dy) <= SQUARE_REACH;
  const hasWalls = frame.wallsLeft[frame.turn] > 0;
  const square = squareAt(nearest);
  if (legalMoves.includes(square) && (onSquare || !hasWalls)) return square;
  if (onSquare && (!coarse || !hasWalls || frame.pawns.includes(square))) return null;
  return wallNear(point, dy >= dx ? 'h' : 'v', size);
}

/**
 * @param {KeyboardEvent} event letters are read by their place, so that any layout works
 * @param {string | null} chosen the move chosen so far
 * @param {Turn} turn
 * @param {Projection} projection
 * @returns {string | null | undefined} the move chosen now; undefined if the key means nothing
 */
export function aimWithKey({ key, code }, chosen, { frame, legalMoves }, { size, side }) {
  const pawn = middleOf(frame.pawns[frame.turn] ?? '');
  const wall = chosen && isWall(chosen) ? chosen : null;
  if (key === 'Escape') return null;
  if (code === 'KeyW') return wall ? rotated(wall) : wallNear(pawn, side % 2 ? 'v' : 'h', size);
  if (!Object.hasOwn(ARROWS, key)) return undefined;
  const direction = reflect(ARROWS[key], side);
  if (wall) {
    const { x, y } = middleOf(wall);
    return wallNear({ x: x + direction.x, y: y + direction.y }, wall[2], size);
  }
  // Sideways jumps put several steps in one direction: the key goes through them, straight first.
  /** @param {string} step */
  const alignment = (step) => {
    const [x, y] = [middleOf(step).x - pawn.x, middleOf(step).y - pawn.y];
    return (x * direction.x + y * direction.y) / Math.hypot(x, y);
  };
  const steps = legalMoves
    .filter((move) => !isWall(move) && alignment(move) > 0)
    .sort((one, other) => alignment(other) - alignment(one));
  return steps[(steps.indexOf(chosen ?? '') + 1) % steps.length] ?? chosen;
}
