import { post } from '../api/client.js';
import { url } from '../api/http.js';
import { activity } from '../api/player-stream.js';
import { cancelChallenge, isMine } from '../challenge/actions.js';
import { cancelSearch } from '../lobby/queue.js';

/** Ends the user's search, challenges and running tournaments, so that nobody gets a game against an account they left. */
export async function withdrawOffers() {
  const { ticket, challenges, tournaments } = activity();
  await Promise.allSettled([
    ticket && cancelSearch(ticket),
    ...[...challenges.values()].filter(isMine).map(cancelChallenge),
    ...[...tournaments.values()]
      .filter(({ status, entry }) => status === 'running' && entry === 'active')
      .map(({ id }) => post(url`/tournaments/${id}/withdraw`)),
  ]);
}
