// Maps pointer positions and key presses to moves. A groove is the gap between two squares.

/** @import { Projection } from './geometry.js' */
/** @import { Frame, Point } from './notation.js' */
import { PITCH, SQUARE, reflect } from './geometry.js';
import { isWall, centerOf, rotated, squareAt, wallNear } from './notation.js';

/**
 * What the user may choose now. Out of turn, `moves` are the steps that may be premoved.
 *
 * @typedef {{ frame: Frame, seat: number, moves: string[], premove: boolean }} MoveOptions
 */

// Distances from a square's center, in squares.
/** A pointer anywhere on a legal target square selects the step. */
const SQUARE_EDGE = SQUARE / PITCH / 2 + 0.005;
/** On other squares, a mouse beyond this selects the nearest groove. */
const GROOVE_THRESHOLD = 0.3;
/** A touch beyond this may have been aimed at the groove, so the step needs confirmation. */
const CERTAIN_THRESHOLD = 0.33;
/** A dragged wall is drawn this far from the finger. */
const DRAG_OFFSET = 1.2;

/** @type {Map<string, Point>} */
const ARROWS = new Map([
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
]);

/**
 * @param {Point} point
 * @param {number} size
 * @returns {string | null} the nearest square, if the point is on the board
 */
export function squareNear(point, size) {
  const nearest = { x: Math.round(point.x), y: Math.round(point.y) };
  const onBoard = Math.min(nearest.x, nearest.y) >= 0 && Math.max(nearest.x, nearest.y) < size;
  return onBoard ? squareAt(nearest) : null;
}

/**
 * @param {Point} point
 * @param {MoveOptions} turn
 * @param {number} size
 * @param {boolean} isTouch a touch that selects no step snaps to the nearest groove
 * @returns {{ move: string, certain: boolean } | null} a move that is not `certain` must be
 *   confirmed
 */
export function moveAtPoint(point, { frame, seat, moves, premove }, size, isTouch) {
  const square = squareNear(point, size);
  if (!square) return null;
  /** @param {number} value the board's outer edges do not count as grooves */
  const offCenter = (value) =>
    value < 0 || value > size - 1 ? 0 : Math.abs(value - Math.round(value));
  const [dx, dy] = [offCenter(point.x), offCenter(point.y)];
  const distance = Math.max(dx, dy);
  const hasWalls = frame.wallsLeft[seat] > 0;
  if (moves.includes(square) && (distance <= SQUARE_EDGE || !hasWalls)) {
    return { move: square, certain: !isTouch || !hasWalls || distance <= CERTAIN_THRESHOLD };
  }
  const onSquare = distance <= GROOVE_THRESHOLD;
  if (premove || (onSquare && (!isTouch || !hasWalls || frame.pawns.includes(square)))) return null;
  return { move: wallNear(point, dy >= dx ? 'h' : 'v', size), certain: !isTouch };
}

/**
 * The wall being dragged. So that a finger does not hide it, a horizontal wall is drawn above the
 * touch point and a vertical one to its left.
 *
 * @param {Point} point where the pointer is
 * @param {boolean} horizontal as seen on screen
 * @param {Projection} projection
 * @param {boolean} isTouch
 * @returns {string | null} null once it has been dragged off the board
 */
export function draggedWall(point, horizontal, { size, side }, isTouch) {
  const gap = isTouch ? DRAG_OFFSET : 0;
  const shift = reflect(horizontal ? { x: 0, y: -gap } : { x: -gap, y: 0 }, side);
  const place = { x: point.x + shift.x, y: point.y + shift.y };
  const near = Math.min(place.x, place.y) > -1.5 && Math.max(place.x, place.y) < size + 0.5;
  return near ? wallNear(place, orientation(horizontal, side), size) : null;
}

/**
 * @param {boolean} horizontal as seen on screen by a viewer at `side`
 * @param {number} side
 */
export const orientation = (horizontal, side) => (horizontal === (side % 2 === 0) ? 'h' : 'v');

/**
 * @param {{ key: string, code: string }} event letters use `code`, to work in any keyboard layout
 * @param {string | null} chosen the move chosen so far
 * @param {MoveOptions} turn
 * @param {Projection} projection
 * @returns {string | null | undefined} the move chosen now; undefined for an unbound key
 */
export function moveForKey({ key, code }, chosen, { frame, seat, moves, premove }, { size, side }) {
  const pawn = centerOf(frame.pawns[seat] ?? '');
  const wall = chosen && isWall(chosen) ? chosen : null;
  const arrow = ARROWS.get(key);
  if (key === 'Escape') return null;
  if (code === 'KeyW' && !premove) {
    return wall ? rotated(wall) : wallNear(pawn, orientation(true, side), size);
  }
  if (!arrow) return undefined;
  const direction = reflect(arrow, side);
  if (wall) {
    const { x, y } = centerOf(wall);
    return wallNear({ x: x + direction.x, y: y + direction.y }, wall[2], size);
  }
  // Diagonal jumps give several steps in one direction: the key cycles through them, straight
  // first.
  /** @param {string} step */
  const alignment = (step) => {
    const [x, y] = [centerOf(step).x - pawn.x, centerOf(step).y - pawn.y];
    return (x * direction.x + y * direction.y) / Math.hypot(x, y);
  };
  const steps = moves
    .filter((move) => !isWall(move) && alignment(move) > 0)
    .sort((one, other) => alignment(other) - alignment(one));
  return steps[(steps.indexOf(chosen ?? '') + 1) % steps.length] ?? chosen;
}
