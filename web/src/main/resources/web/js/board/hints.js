// Hints shown on the board. Only the server's `legalMoves` decides what is legal.

/** @import { Goal } from '../api/types.js' */
/** @import { Frame, Point } from './notation.js' */
import { GOAL_DIRECTIONS } from './geometry.js';
import { centerOf, rotated, squareAt } from './notation.js';

const STEPS = Object.values(GOAL_DIRECTIONS).filter(({ x, y }) => x || y);

/**
 * The server's error code for a wall that is missing from `legalMoves`.
 *
 * @param {string} wall
 * @param {Frame} frame
 */
export function wallErrorCode(wall, { walls, wallsLeft, turn }) {
  if (wallsLeft[turn] === 0) return 'no_walls_left';
  if (walls.some((other) => other[2] === wall[2] && covers(other, centerOf(wall), 1))) {
    return 'wall_overlaps';
  }
  return walls.includes(rotated(wall)) ? 'wall_crosses' : 'wall_blocks_path';
}

/**
 * @param {Point} square
 * @param {Goal} goal
 * @param {number} size
 */
export function isGoal(square, goal, size) {
  const center = (size - 1) / 2;
  const [x, y] = [square.x - center, square.y - center];
  const direction = GOAL_DIRECTIONS[goal];
  return goal === 'center' ? x === 0 && y === 0 : x * direction.x + y * direction.y === center;
}

/**
 * The squares of a shortest path to the goal, starting at the pawn. Other pawns are ignored.
 *
 * @param {string} pawn
 * @param {Goal} goal
 * @param {string[]} walls
 * @param {number} size
 * @returns {Point[]}
 */
export function shortestPath(pawn, goal, walls, size) {
  // Breadth-first search. A Map's iterator visits entries added during the loop, so it is the
  // queue.
  const paths = new Map([[pawn, [centerOf(pawn)]]]);
  for (const path of paths.values()) {
    const from = path[path.length - 1];
    if (isGoal(from, goal, size)) return path;
    for (const to of openNeighbours(from, walls, size)) {
      if (!paths.has(squareAt(to))) paths.set(squareAt(to), [...path, to]);
    }
  }
  return [];
}

/**
 * The steps allowed as premoves: to any neighbour with no wall between, or over a pawn on it.
 *
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} size
 */
export function premovableSteps({ pawns, walls }, seat, size) {
  const own = centerOf(pawns[seat] ?? '');
  return openNeighbours(own, walls, size)
    .flatMap((next) => {
      const behind = squareAt({ x: 2 * next.x - own.x, y: 2 * next.y - own.y });
      const beyond = pawns.includes(squareAt(next)) ? openNeighbours(next, walls, size) : [];
      return [next, ...beyond.filter((square) => squareAt(square) === behind)];
    })
    .map(squareAt);
}

/**
 * @param {Point} from
 * @param {string[]} walls
 * @param {number} size
 */
function openNeighbours(from, walls, size) {
  return STEPS.flatMap((step) => {
    const to = { x: from.x + step.x, y: from.y + step.y };
    const groove = { x: from.x + step.x / 2, y: from.y + step.y / 2 };
    const onBoard = Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) < size;
    return onBoard && !walls.some((wall) => covers(wall, groove, 0.5)) ? [to] : [];
  });
}

/**
 * Whether a point lies on a wall's line, within `maxDistance` of its center.
 *
 * @param {string} wall
 * @param {Point} point
 * @param {number} maxDistance
 */
function covers(wall, point, maxDistance) {
  const { x, y } = centerOf(wall);
  const [along, across] = wall[2] === 'h' ? [point.x - x, point.y - y] : [point.y - y, point.x - x];
  return across === 0 && Math.abs(along) <= maxDistance;
}
