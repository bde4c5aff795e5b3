/** @import { Setup } from '../api/types.js' */
import { MODES } from '../lobby/choices.js';

/** The size, the players and each one's walls. */
const BOARDS = [
  [9, 2, 10],
  [7, 2, 7],
  [9, 3, 6],
  [9, 4, 5],
];

/** @type {Setup[]} */
export const SETUPS = MODES.flatMap((mode) =>
  BOARDS.map(([size, players]) => ({ mode, size, players })),
);

/** @param {Setup} setup */
export const wallsEach = (setup) =>
  BOARDS.find(([size, players]) => size === setup.size && players === setup.players)?.[2] ?? 0;
