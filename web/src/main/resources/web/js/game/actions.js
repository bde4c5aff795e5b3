/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { confirmed } from '../ui/dialog.js';
import { h } from '../ui/dom.js';

/**
 * What a player may do with the game now, other than move.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function actionsFor(live, signal) {
  const { game, mySeats, frames } = live;
  if (live.over) {
    return [...rematchActions(live), h('a', { class: 'button', href: '/' }, t('action.newGame'))];
  }
  const seat = mySeats.length > 1 ? game.turn : (mySeats[0] ?? null);
  if (seat === null || game.seats[seat].out) return [];
  if (game.status === 'waiting') return [button(t('action.leaveTable'), () => live.act('/abort'))];
  const resign = async () => {
    if (await confirmed(t('action.resignQuestion'), t('action.resign'), signal)) {
      await live.act('/resign');
    }
  };
  const moved = frames.some(({ last }) => last?.seat === seat);
  const claimable =
    game.turn !== null &&
    game.turn !== seat &&
    live.remaining(game.seats[game.turn].claimableInMs) === 0;
  return [
    claimable && button(t('action.claim'), () => live.act('/claim'), { class: 'primary' }),
    !moved && button(t('action.abort'), () => live.act('/abort')),
    button(t('action.resign'), resign),
  ];
}

/** @param {LiveGame} live */
function rematchActions(live) {
  const {
    game: { rematchGameId, rematchOffers, seats },
    mySeats,
  } = live;
  if (rematchGameId) {
    return [h('a', { class: 'button', href: url`/game/${rematchGameId}` }, t('action.toRematch'))];
  }
  const wasFull = seats.every(({ playerId, botLevel }) => playerId || botLevel);
  if (!mySeats.length || !wasFull) return [];
  const offer = () => live.act('/rematch');
  const withdraw = () => live.act('/rematch', 'DELETE');
  if (rematchOffers.includes(mySeats[0])) return [button(t('action.withdrawRematch'), withdraw)];
  if (!rematchOffers.length) return [button(t('action.rematch'), offer, { class: 'primary' })];
  return [
    button(t('action.acceptRematch'), offer, { class: 'primary' }),
    button(t('action.decline'), withdraw),
  ];
}
