/** @import { LiveGame } from './live-game.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { repeat } from '../ui/timers.js';

const POLL_MS = 3000;

/**
 * Asks, while the user waits for an opponent's first move, whether that opponent has left.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @returns {() => boolean} whether one has, so that the user may abort at no cost
 */
export function watchAbsence(live, signal) {
  let absent = false;
  const waiting = () =>
    live.waitingSeat !== null &&
    isLive(live.game) &&
    !live.game.clockRunning &&
    live.game.kind !== 'tournament';
  const ask = async () => {
    if (!waiting()) return;
    const answer = await get(url`/games/${live.game.id}/away`).catch(() => null);
    absent = answer?.seats.length > 0;
  };
  repeat(ask, POLL_MS, signal);
  return () => absent && waiting();
}
