// Which move a pointer or a key means.

/** @import { Projection } from './geometry.js' */
/** @import { Frame, Point } from './notation.js' */
import { PITCH, SQUARE, reflect } from './geometry.js';
import { isWall, middleOf, rotated, squareAt, wallNear } from './notation.js';

/**
 * What the user may choose now. Out of turn, `moves` are the steps that may be premoved.
 *
 * @typedef {{ frame: Frame, seat: number, moves: string[], premove: boolean }} Turn
 */

// These are distances from a square's middle, in squares.
/** All of a marked square means the step. */
const SQUARE_EDGE = SQUARE / PITCH / 2 + 0.005;
/** On another square, a mouse means the groove from here on. */
const GROOVE_REACH = 0.3;
/** A finger beyond this may have been meant for the groove. */
const SURE_REACH = 0.18;
/** A dragged wall lies this far from the finger. */
const CLEARANCE = 1.2;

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
 * @param {Turn} turn
 * @param {number} size
 * @param {boolean} finger it is taken to mean the nearest groove if it means no step
 * @returns {{ move: string, sure: boolean } | null} a move that is not sure must be confirmed
 */
export function aimAt(point, { frame, seat, moves, premove }, size, finger) {
  const square = squareNear(point, size);
  if (!square) return null;
  /** @param {number} value the board's outer edges are no grooves */
  const offMiddle = (value) =>
    value < 0 || value > size - 1 ? 0 : Math.abs(value - Math.round(value));
  const [dx, dy] = [offMiddle(point.x), offMiddle(point.y)];
  const distance = Math.max(dx, dy);
  const hasWalls = frame.wallsLeft[seat] > 0;
  if (moves.includes(square) && (distance <= SQUARE_EDGE || !hasWalls)) {
    return { move: square, sure: !finger || !hasWalls || distance <= SURE_REACH };
  }
  const onSquare = distance <= GROOVE_REACH;
  if (premove || (onSquare && (!finger || !hasWalls || frame.pawns.includes(square)))) return null;
  return { move: wallNear(point, dy >= dx ? 'h' : 'v', size), sure: !finger };
}

/**
 * The wall that is being dragged. It keeps clear of a finger: above it if it lies across the
 * screen, and to its left if it stands.
 *
 * @param {Point} point where the pointer is
 * @param {boolean} lying on the screen
 * @param {Projection} projection
 * @param {boolean} finger
 * @returns {string | null} null once it has been dragged off the board
 */
export function draggedWall(point, lying, { size, side }, finger) {
  const gap = finger ? CLEARANCE : 0;
  const shift = reflect(lying ? { x: 0, y: -gap } : { x: -gap, y: 0 }, side);
  const place = { x: point.x + shift.x, y: point.y + shift.y };
  const near = Math.min(place.x, place.y) > -1.5 && Math.max(place.x, place.y) < size + 0.5;
  return near ? wallNear(place, orientation(lying, side), size) : null;
}

/**
 * @param {boolean} lying on the screen of a viewer at `side`
 * @param {number} side
 */
export const orientation = (lying, side) => (lying === (side % 2 === 0) ? 'h' : 'v');

/**
 * @param {{ key: string, code: string }} event letters are read by their place, so that any layout
 *   works
 * @param {string | null} chosen the move chosen so far
 * @param {Turn} turn
 * @param {Projection} projection
 * @returns {string | null | undefined} the move chosen now; undefined if the key means nothing
 */
export function aimWithKey({ key, code }, chosen, { frame, seat, moves, premove }, { size, side }) {
  const pawn = middleOf(frame.pawns[seat] ?? '');
  const wall = chosen && isWall(chosen) ? chosen : null;
  const arrow = ARROWS.get(key);
  if (key === 'Escape') return null;
  if (code === 'KeyW' && !premove) {
    return wall ? rotated(wall) : wallNear(pawn, orientation(true, side), size);
  }
  if (!arrow) return undefined;
  const direction = reflect(arrow, side);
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
  const steps = moves
    .filter((move) => !isWall(move) && alignment(move) > 0)
    .sort((one, other) => alignment(other) - alignment(one));
  return steps[(steps.indexOf(chosen ?? '') + 1) % steps.length] ?? chosen;
}
