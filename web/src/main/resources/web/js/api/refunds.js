import { readStored, writeStored } from '../storage.js';
import { me } from './session.js';

/**
 * The server tells of a refund only once, so it is stored until the user has seen it. Refunds that
 * follow each other add up. Every open tab hears of each.
 *
 * @param {{ gameId: string, before: number, after: number, restored: boolean }} refund
 */
export function rememberRefund({ gameId, before, after, restored }) {
  const unseen = readStored('refund');
  const playerId = me()?.id;
  const continues = unseen?.playerId === playerId && Boolean(unseen.restored) === Boolean(restored);
  const { before: first = before, gameIds = [] } = continues ? unseen : {};
  if (gameIds.includes(gameId)) return;
  writeStored('refund', {
    playerId,
    before: first,
    after,
    restored,
    gameIds: [...gameIds, gameId],
  });
}
