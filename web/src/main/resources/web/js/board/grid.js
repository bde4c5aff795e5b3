/** @import { Goal } from '../api/types.js' */
/** @import { Projection } from './geometry.js' */
/** @import { Point } from './notation.js' */
import { svg } from '../ui/dom.js';
import { isGoal } from './hints.js';
import { GOAL_DIRECTIONS, PITCH, SQUARE, reflect } from './geometry.js';
import { squareAt } from './notation.js';
import { pawnShape } from './pawn.js';

const MARGIN = 2.4;

/**
 * Half the width of the SVG, margin included.
 *
 * @param {number} size
 */
export const halfWidth = (size) => (size * PITCH) / 2 + MARGIN;

/**
 * @param {Point} center
 * @param {number} width
 * @param {number} height
 * @param {string} className
 */
export const box = ({ x, y }, width, height, className) =>
  svg('rect', { class: className, x: x - width / 2, y: y - height / 2, width, height, rx: 0.8 });

/**
 * The static layer: squares, coordinates and goals.
 *
 * @param {Projection} projection
 * @param {Goal[]} goals by seat
 */
export function drawGrid(projection, goals) {
  const { size } = projection;
  const shared = goals.every((goal) => goal === goals[0]) && goals.length > 1;
  const squares = Array.from({ length: size * size }, (_, index) => ({
    x: index % size,
    y: Math.floor(index / size),
  }));
  return [
    box({ x: 0, y: 0 }, 2 * halfWidth(size), 2 * halfWidth(size), 'board-background'),
    ...squares.flatMap((square) => {
      const center = projection.toSvg(square);
      const tile = box(center, SQUARE, SQUARE, 'square');
      tile.dataset.square = squareAt(square);
      const tints = (shared ? [goals[0]] : goals).flatMap((goal, seat) =>
        isGoal(square, goal, size)
          ? [box(center, SQUARE, SQUARE, `tint ${shared ? 'shared' : `seat-${seat}`}`)]
          : [],
      );
      return [tile, ...tints, ...coordinates(projection, square)];
    }),
    ...(shared
      ? [goalMark(projection, goals[0], null)]
      : goals.map((goal, seat) => goalMark(projection, goal, seat))),
  ];
}

/**
 * @param {Projection} projection
 * @param {Point} square
 */
function coordinates(projection, square) {
  const { x, y } = projection.toSvg(square);
  const edge = projection.center * PITCH;
  const name = [...squareAt(square)];
  const [column, row] = projection.side % 2 ? name.reverse() : name;
  return [
    ...(y === edge ? [svg('text', { x: x + 2.8, y: y + 3.4 }, column)] : []),
    ...(x === -edge ? [svg('text', { x: x - 2.8, y: y - 1.6 }, row)] : []),
  ];
}

/**
 * A bar along the goal edge with the seat's pawn icon, or a ring on the center square.
 *
 * @param {Projection} projection
 * @param {Goal} goal
 * @param {number | null} seat null if all seats share the goal
 */
function goalMark({ size, side }, goal, seat) {
  if (goal === 'center') return svg('circle', { class: 'target', r: 2.8 });
  const { x, y } = reflect(GOAL_DIRECTIONS[goal], side);
  const distance = halfWidth(size) - 1.7;
  const length = size * PITCH - (PITCH - SQUARE);
  return svg(
    'g',
    {
      class: seat === null ? 'shared' : `seat-${seat}`,
      transform: `translate(${x * distance} ${y * distance})`,
    },
    box({ x: 0, y: 0 }, x ? 1 : length, x ? length : 1, 'goal'),
    seat !== null && svg('g', { class: 'goal-icon', transform: 'scale(0.45)' }, pawnShape(seat)),
  );
}
