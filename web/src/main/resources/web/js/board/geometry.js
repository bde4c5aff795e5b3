/** @import { Goal, Mode } from '../api/types.js' */
/** @import { Point } from './notation.js' */

/** The distance between the centers of adjacent squares, in SVG units. */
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
 * Maps a board direction to a screen direction (y grows downwards) for a viewer at `side`. The
 * mapping is a reflection, so it is its own inverse.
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

/** Converts between board and SVG coordinates. The SVG's origin is the center square. */
export class Projection {
  /**
   * @param {number} size
   * @param {number} side the edge at the bottom
   */
  constructor(size, side) {
    this.size = size;
    this.side = side;
    this.center = (size - 1) / 2;
  }

  /** @param {Point} point in board coordinates */
  toSvg({ x, y }) {
    return reflect({ x: (x - this.center) * PITCH, y: (y - this.center) * PITCH }, this.side);
  }

  /** @param {Point} point in SVG coordinates */
  toBoard(point) {
    const { x, y } = reflect(point, this.side);
    return { x: x / PITCH + this.center, y: y / PITCH + this.center };
  }
}
