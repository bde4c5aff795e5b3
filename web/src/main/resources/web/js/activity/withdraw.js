import { post } from '../api/client.js';
import { url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { activity } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { cancelChallenge, isMine } from '../challenge/actions.js';
import { cancelSearch } from '../lobby/queue.js';

/**
 * Ends the user's offers of live games, and the tournaments that would pair them within minutes, so
 * that nobody gets a game against an account they left. A guest never returns, and so leaves all.
 */
export async function withdrawOffers() {
  const { ticket, dailyTicket, challenges, tournaments } = activity();
  const forGood = !!me()?.guest;
  await Promise.allSettled([
    ticket && cancelSearch(ticket),
    forGood && dailyTicket && cancelSearch(dailyTicket),
    ...[...challenges.values()]
      .filter((it) => isMine(it) && (forGood || isLive(it)))
      .map(cancelChallenge),
    ...[...tournaments.values()]
      .filter(({ status, entry }) => status === 'running' && entry === 'active')
      .filter((it) => forGood || (isLive(it) && it.system !== 'roundRobin' && !it.manualRounds))
      .map(({ id }) => post(url`/tournaments/${id}/withdraw`)),
  ]);
}
