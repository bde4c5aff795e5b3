/**
 * Board coordinates: x is the file and y the rank, both from 0. Squares are at integers, and the
 * centers of walls halfway between them.
 *
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * The board at one moment. `last` is the move that led to it.
 *
 * @typedef {object} Frame
 * @property {(string | null)[]} pawns
 * @property {string[]} walls
 * @property {number[]} wallsLeft
 * @property {number} turn
 * @property {{ seat: number, move: string, from: string | null }} [last]
 */

const FILES = 'abcdefghi';

export const PASS = 'pass';

/** @param {string} move */
export const isWall = (move) => move.length === 3;

/** @param {Point} point */
export const squareAt = ({ x, y }) => `${FILES[x]}${y + 1}`;

/**
 * @param {string} move a square or a wall
 * @returns {Point} its center
 */
export function centerOf(move) {
  const half = isWall(move) ? 0.5 : 0;
  return { x: FILES.indexOf(move[0]) + half, y: Number(move[1]) - 1 + half };
}

/**
 * The wall on the board whose center is nearest to a point.
 *
 * @param {Point} point
 * @param {string} orientation h or v
 * @param {number} size
 */
export function wallNear({ x, y }, orientation, size) {
  /** @param {number} value */
  const corner = (value) => Math.min(size - 2, Math.max(0, Math.floor(value)));
  return squareAt({ x: corner(x), y: corner(y) }) + orientation;
}

/** @param {string} wall */
export const rotated = (wall) => wall.slice(0, 2) + (wall[2] === 'h' ? 'v' : 'h');

/**
 * @param {string} position in the server's position notation
 * @returns {Frame}
 */
export function parsePosition(position) {
  const [horizontal, vertical, pawns, wallsLeft, turn] = position
    .split('/')
    .map((part) => part.trim());
  /** @type {(corners: string, orientation: string) => string[]} */
  const walls = (corners, orientation) =>
    (corners.match(/[a-i]\d/g) ?? []).map((corner) => corner + orientation);
  return {
    pawns: pawns.split(' ').map((pawn) => (pawn === '-' ? null : pawn)),
    walls: [...walls(horizontal, 'h'), ...walls(vertical, 'v')],
    wallsLeft: wallsLeft.split(' ').map(Number),
    turn: Number(turn) - 1,
  };
}

/** @param {Frame} frame */
export function printPosition({ pawns, walls, wallsLeft, turn }) {
  /** @param {string} orientation */
  const corners = (orientation) =>
    walls
      .filter((wall) => wall[2] === orientation)
      .map((wall) => wall.slice(0, 2))
      .join('');
  return [
    corners('h'),
    corners('v'),
    pawns.map((pawn) => pawn ?? '-').join(' '),
    wallsLeft.join(' '),
    turn + 1,
  ].join(' / ');
}
