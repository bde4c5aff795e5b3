import { activity } from '../api/player-stream.js';
import { cancelChallenge, isMine } from '../challenge/actions.js';
import { cancelSearch } from '../lobby/queue.js';

/** Ends the user's search and challenges, so that nobody gets a game against an account they left. */
export async function withdrawOffers() {
  const { ticket, challenges } = activity();
  await Promise.allSettled([
    ticket && cancelSearch(ticket),
    ...[...challenges.values()].filter(isMine).map(cancelChallenge),
  ]);
}
