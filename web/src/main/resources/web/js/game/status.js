/** @import { LiveGame } from './live-game.js' */
import { endedSession } from '../api/session.js';
import { clockText, durationText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { announce } from '../ui/notifications.js';
import { isClaimable } from './actions.js';
import { departureText, endingText, headline } from './text.js';

/**
 * Whose turn it is or how the game ended, what is counting down, and the state of the connection.
 *
 * @param {LiveGame} live
 */
export function statusLine(live) {
  const title = h('h1');
  const detail = h('p', { class: 'detail' });
  const claimLine = h('p', { class: 'detail claim' });
  const offerLine = h('p', { class: 'offer', role: 'status' });
  const connection = h('p', { class: 'link-state', role: 'status' });
  return {
    element: h('div', { class: 'status' }, title, connection, offerLine, claimLine, detail),
    tick() {
      const problem = connectionText(live);
      const offer = !problem && offerText(live);
      patch(title, headline(live));
      patch(connection, problem);
      patch(offerLine, offer);
      const claim = !problem && claimText(live);
      if (isClaimable(live) && claim && claim !== claimLine.textContent) announce(claim);
      patch(claimLine, claim);
      patch(detail, !problem && !offer && !claim && detailText(live));
    },
  };
}

/** @param {LiveGame} live */
function connectionText(live) {
  const ended = endedSession();
  if (ended && live.loggedOut) return t(`error.${ended.code}`);
  return live.disconnected && !live.over && t('live.reconnecting');
}

/** @param {LiveGame} live */
function offerText({ game, mySeats, premove }) {
  const { takebackOffer, rematchOffers, rematchDeclinedBy: decliner, rematchGameId } = game;
  /** @param {number[]} seats */
  const byMe = (seats) => seats.some((seat) => mySeats.includes(seat));
  /** @param {number} seat */
  const named = (seat) => ({ name: seatName(game, seat) });
  if (!mySeats.length || rematchGameId) return '';
  if (takebackOffer?.declined) return t('offer.takebackDeclined');
  if (takebackOffer) {
    const { seats } = takebackOffer;
    return byMe(seats) ? t('offer.takebackSent') : t('offer.takeback', named(seats[0]));
  }
  if (decliner !== null && !byMe([decliner])) return t('offer.rematchDeclined', named(decliner));
  if (rematchOffers.length && !byMe(rematchOffers)) {
    return t(game.rematchRated ? 'offer.ratedRematch' : 'offer.rematch', named(rematchOffers[0]));
  }
  return premove ? t('status.premove', { move: premove }) : '';
}

/** @param {LiveGame} live */
function claimText(live) {
  const { game, mySeats } = live;
  if (game.turn === null || game.paused || mySeats.includes(game.turn)) return '';
  const name = seatName(game, game.turn);
  if (isClaimable(live)) return t('status.claimNow', { name });
  const claimIn = live.remaining(game.seats[game.turn].claimableInMs);
  return claimIn ? t('status.claimIn', { name, time: clockText(claimIn) }) : '';
}

/** @param {LiveGame} live */
function detailText(live) {
  const { game } = live;
  if (game.turn === null) return endingText(game);
  if (game.paused && game.clock) return t('status.paused');

  const left = game.departures[game.departures.length - 1];
  if (left && game.ply - left.ply < game.seats.length) {
    return departureText(game, left.seat, left.reason);
  }
  const firstMoveIn = live.remaining(game.firstMoveInMs);
  return firstMoveIn === null ? '' : t('status.firstMove', { time: durationText(firstMoveIn) });
}
