// Those who came to the user's table or challenge while the user was away. The server tells of each
// only once, so they are stored until the user has seen them.
/** @import { Visitor } from './types.js' */
import { readStored, writeStored } from '../storage.js';
import { me } from './session.js';

const KEPT = 3;

/** @returns {Visitor[]} the latest first */
export function visitors() {
  const stored = readStored('visitors');
  return stored && stored.hostId === me()?.id ? stored.list : [];
}

/** @param {Visitor[]} list */
const store = (list) => writeStored('visitors', { hostId: me()?.id, list });

/** @param {string | null} id */
const others = (id) => visitors().filter(({ playerId }) => playerId !== id);

/** @param {Visitor} visitor */
export const rememberVisitor = ({ playerId, username, guest, bot }) =>
  store([{ playerId, username, guest, bot }, ...others(playerId)].slice(0, KEPT));

/** @param {string | null} playerId */
export function forgetVisitor(playerId) {
  if (others(playerId).length < visitors().length) store(others(playerId));
}
