import { subscribe } from '../api/connection.js';
import { isLive } from '../api/pace.js';

/**
 * Follows a game. A hidden tab may stay open for days, so unless the game is live, it does not count
 * as being at the board: its user would not be told of their turn.
 *
 * @param {import('./live-game.js').LiveGame} live
 * @param {Parameters<typeof subscribe>[1]} listener
 * @param {() => void} onFollow
 * @param {AbortSignal} signal
 */
export function followWhileShown(live, listener, onFollow, signal) {
  /** @type {AbortController | null} */
  let following = null;
  const update = () => {
    const { game, mySeats } = live;
    const withPeople = game.seats.some(
      ({ botLevel }, seat) => !botLevel && !mySeats.includes(seat),
    );
    if (signal.aborted || (document.hidden && !isLive(game) && mySeats.length && withPeople)) {
      following?.abort();
      following = null;
    } else if (!following) {
      following = new AbortController();
      subscribe({ gameId: game.id }, listener, following.signal);
      onFollow();
    }
  };
  update();
  signal.addEventListener('abort', update);
  document.addEventListener('visibilitychange', update, { signal });
}
