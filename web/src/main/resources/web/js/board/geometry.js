/** @import { Goal, Mode } from '../api/types.js' */
/** @import { Point } from './notation.js' */

/** From the middle of one square to the next, in the picture's units. */
export const PITCH = 10;
export const SQUARE = 8.2;

/** @type {Record<Goal, Point>} */
export const GOAL_DIRECTIONS = {
  top: { x: 0, y: 1 },
  bottom: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  center: { x: 0, y: 0 },
};

/**
 * The edge that a seat starts from: 0 is rank 1, and the others follow clockwise.
 *
 * @param {Mode} mode
 * @param {number} players
 * @param {number} seat
 */
export function sideOf(mode, players, seat) {
  if (mode === 'race') return 0;
  return players === 2 ? seat * 2 : seat;
}

/**
 * Takes a direction on the board to one on the screen, where y grows downwards, for a viewer at
 * `side`. It is a reflection, so it also takes it back.
 *
 * @param {Point} direction
 * @param {number} side
 * @returns {Point}
 */
export function reflect({ x, y }, side) {
  return [
    { x, y: -y },
    { x: -y, y: -x },
    { x: -x, y },
    { x: y, y: x },
  ][side];
}

/** How a board lies in its picture, whose origin is the middle square. */
export class Projection {
  /**
   * @param {number} size
   * @param {number} side the edge at the bottom
   */
  constructor(size, side) {
    this.size = size;
    this.side = side;
    this.middle = (size - 1) / 2;
  }

  /** @param {Point} point on the board */
  toPicture({ x, y }) {
    return reflect({ x: (x - this.middle) * PITCH, y: (y - this.middle) * PITCH }, this.side);
  }

  /** @param {Point} point in the picture */
  toBoard(point) {
    const { x, y } = reflect(point, this.side);
    return { x: x / PITCH + this.middle, y: y / PITCH + this.middle };
  }
}
