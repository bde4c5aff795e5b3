/** @import { LiveGame } from './live-game.js' */
import { clockFace } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { endingText, headline } from './words.js';

/**
 * Whose turn it is or how the game ended, what is counting down, and the state of the connection.
 *
 * @param {LiveGame} live
 */
export function statusLine(live) {
  const title = h('h1');
  const detail = h('p', { class: 'detail' });
  const link = h('p', { class: 'link-state', role: 'status' });
  return {
    element: h('div', { class: 'status' }, title, detail, link),
    tick() {
      patch(title, headline(live));
      patch(detail, detailText(live));
      patch(link, live.disconnected && !live.over && t('live.reconnecting'));
    },
  };
}

/** @param {LiveGame} live */
function detailText(live) {
  const { game } = live;
  if (game.turn === null) return endingText(game);
  if (game.paused && game.clock) return t('status.paused');
  const claimIn = live.remaining(game.seats[game.turn].claimableInMs);
  if (claimIn && !live.mySeats.includes(game.turn)) {
    return t('status.claimIn', { name: seatName(game, game.turn), time: clockFace(claimIn) });
  }
  const firstMoveIn = live.remaining(game.firstMoveInMs);
  return firstMoveIn === null ? '' : t('status.firstMove', { time: clockFace(firstMoveIn) });
}
