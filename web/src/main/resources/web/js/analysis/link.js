/** @import { Analysis, Setup } from '../api/types.js' */

/**
 * What an analysis board starts from. Without a position, it is the usual start.
 *
 * @typedef {Setup & { position?: string }} Origin
 */

/**
 * The board's state is in the fragment, which has no limit of length at the server.
 *
 * @param {Origin} origin
 * @param {string} [moves] a tree, or moves with dashes between
 * @param {number} [at] the number of the node that is shown; by default the end of the main line
 * @param {number} [viewpoint] the seat whose side is at the bottom
 */
export function analysisLink({ mode, size, players, position }, moves = '', at, viewpoint = 0) {
  const fields = new URLSearchParams({ mode, size: `${size}`, players: `${players}` });
  if (position) fields.set('position', position);
  if (moves) fields.set('moves', moves);
  if (at !== undefined) fields.set('at', `${at}`);
  if (viewpoint) fields.set('seat', `${viewpoint}`);
  return `/analysis#${fields}`;
}

/** @param {string} hash */
export function readAnalysisLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const origin = /** @type {Origin} */ ({
    mode: fields.get('mode') ?? 'classic',
    size: Number(fields.get('size') ?? 9),
    players: Number(fields.get('players') ?? 2),
    position: fields.get('position') ?? undefined,
  });
  return {
    origin,
    moves: fields.get('moves') ?? '',
    shown: Number(fields.get('at') ?? -1),
    viewpoint:
      [1, 2, 3].find((seat) => `${seat}` === fields.get('seat') && seat < origin.players) ?? 0,
  };
}

/**
 * @param {Analysis} analysis
 * @returns {Origin}
 */
export const originOf = ({ mode, size, goals, startPosition }) => ({
  mode,
  size,
  players: goals.length,
  position: startPosition,
});
