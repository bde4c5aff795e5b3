// What the board explains to a player. None of it decides what is legal: `legalMoves` does.

/** @import { Goal } from '../api/types.js' */
/** @import { Frame, Point } from './notation.js' */
import { GOAL_DIRECTIONS } from './geometry.js';
import { middleOf, rotated, squareAt } from './notation.js';

const STEPS = Object.values(GOAL_DIRECTIONS).filter(({ x, y }) => x || y);

/**
 * Why a wall that the server did not list is illegal, as the server's error code.
 *
 * @param {string} wall
 * @param {Frame} frame
 */
export function wallObjection(wall, { walls, wallsLeft, turn }) {
  if (wallsLeft[turn] === 0) return 'no_walls_left';
  if (walls.some((other) => other[2] === wall[2] && covers(other, middleOf(wall), 1))) {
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
  const middle = (size - 1) / 2;
  const [x, y] = [square.x - middle, square.y - middle];
  const direction = GOAL_DIRECTIONS[goal];
  return goal === 'center' ? x === 0 && y === 0 : x * direction.x + y * direction.y === middle;
}

/**
 * The squares of a shortest way to a goal, the pawn's own first. Other pawns are ignored.
 *
 * @param {string} pawn
 * @param {Goal} goal
 * @param {string[]} walls
 * @param {number} size
 * @returns {Point[]}
 */
export function shortestPath(pawn, goal, walls, size) {
  // A map's iterator also visits what is added on the way, which makes it the search's queue.
  const paths = new Map([[pawn, [middleOf(pawn)]]]);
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
 * The steps that a seat may choose ahead of its turn: to any open side, or over a pawn there.
 *
 * @param {Frame} frame
 * @param {number} seat
 * @param {number} size
 */
export function premovableSteps({ pawns, walls }, seat, size) {
  const own = middleOf(pawns[seat] ?? '');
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
 * Whether a point lies on a wall's line, within `reach` of its middle.
 *
 * @param {string} wall
 * @param {Point} point
 * @param {number} reach
 */
function covers(wall, point, reach) {
  const { x, y } = middleOf(wall);
  const [along, across] = wall[2] === 'h' ? [point.x - x, point.y - y] : [point.y - y, point.x - x];
  return across === 0 && Math.abs(along) <= reach;
}
