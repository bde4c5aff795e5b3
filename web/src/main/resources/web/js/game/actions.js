/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { activity } from '../api/player-stream.js';
import { PASS } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';

/**
 * The buttons for the actions available now, such as resign, takeback and rematch.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal aborts when the user leaves the page, or is no longer in play
 * @param {boolean} opponentAbsent whether an opponent has left without moving
 */
export function actionsFor(live, signal, opponentAbsent) {
  const { game, mySeats, frames } = live;
  const seat = mySeats.length > 1 ? game.turn : (mySeats[0] ?? null);
  const newGame = h('a', { class: 'button', href: '/' }, t('action.newGame'));
  const next = nextGameLink(live);
  if (live.over && game.tournamentId) {
    return [
      next,
      h(
        'a',
        { class: 'button primary', href: url`/tournament/${game.tournamentId}` },
        t('tournament.back'),
      ),
    ];
  }
  if (game.kind === 'import') return [];
  if (live.over) return [next, ...rematchActions(live), newGame];
  if (live.loggedOut) {
    return [h('a', { class: 'button primary', href: '/login' }, t('account.logIn'))];
  }
  if (seat === null) return [];
  if (game.seats[seat].out) return [newGame];
  const offer = game.takebackOffer;
  if (offer && !offer.declined && !offer.seats.includes(seat)) {
    return [
      button(t('action.acceptTakeback'), () => takeBack(live), { class: 'primary' }),
      button(t('action.decline'), () => live.act('/takeback', 'DELETE')),
    ];
  }
  if (game.status === 'waiting') return [button(t('action.leaveTable'), () => live.act('/abort'))];
  const resign = async () => {
    if (await confirmDialog(t('action.resignQuestion'), t('action.resign'), signal)) {
      await live.act('/resign');
    }
  };
  const moved = frames.some(({ last }) => last?.seat === seat);
  const claimable =
    game.turn !== null &&
    game.turn !== seat &&
    live.remaining(game.seats[game.turn].claimableInMs) === 0;
  return [
    next,
    isDaily(game) &&
      h('a', { class: 'button', href: url`/game/${game.id}/try` }, t('action.tryMoves')),
    claimable && button(t('action.claim'), () => live.act('/claim'), { class: 'primary' }),
    (!moved || opponentAbsent) &&
      game.kind !== 'tournament' &&
      button(t('action.abort'), () => live.act('/abort'), { class: opponentAbsent && 'primary' }),
    offer && !offer.declined
      ? button(t('action.withdrawTakeback'), () => live.act('/takeback', 'DELETE'))
      : !offer && takebackPly(live) !== null && button(t('action.takeback'), () => takeBack(live)),
    button(t('action.resign'), resign),
  ];
}

/**
 * @param {LiveGame} live
 * @returns {number | null} the ply of the user's last move, if that can be taken back
 */
function takebackPly({ game, mySeats, frames }) {
  const own = frames
    .slice(1, game.ply + 1)
    .map(({ last }) => !!last && last.move !== PASS && mySeats.includes(last.seat));
  const ply = own.lastIndexOf(true);
  return !game.rated &&
    game.kind !== 'tournament' &&
    ply >= 0 &&
    game.departures.every((left) => left.ply <= ply)
    ? ply
    : null;
}

/** @param {LiveGame} live */
const takeBack = (live) =>
  live.act('/takeback', 'POST', { ply: live.game.takebackOffer?.ply ?? takebackPly(live) });

/** @param {LiveGame} live */
function rematchActions(live) {
  const {
    game: { rematchGameId, rematchOffers, rematchRated, rated, seats },
    mySeats,
  } = live;
  if (rematchGameId) {
    return [h('a', { class: 'button', href: url`/game/${rematchGameId}` }, t('action.toRematch'))];
  }
  const wasFull = seats.every(({ playerId, botLevel }) => playerId || botLevel);
  if (!mySeats.length || !wasFull) return [];
  /** @param {boolean} asRated */
  const offer = (asRated) => () => live.act('/rematch', 'POST', { rated: asRated });
  const withdraw = () => live.act('/rematch', 'DELETE');
  if (rematchOffers.includes(mySeats[0])) return [button(t('action.withdrawRematch'), withdraw)];
  if (!rematchOffers.length) {
    return [
      rated && button(t('action.ratedRematch'), offer(true), { class: 'primary' }),
      button(t('action.rematch'), offer(false), { class: !rated && 'primary' }),
    ];
  }
  return [
    button(t('action.acceptRematch'), offer(rematchRated), { class: 'primary' }),
    button(t('action.decline'), withdraw),
  ];
}

/**
 * Leads from a daily game to the next in which it is the user's turn.
 *
 * @param {LiveGame} live
 */
function nextGameLink({ game, mySeats, myTurn, pending }) {
  if (!isDaily(game) || !mySeats.length || myTurn || pending) return null;
  const { games, turns } = activity();
  const waiting = [...games.values()].filter(
    (it) => it.id !== game.id && turns.has(it.id) && it.kind !== 'local',
  );
  return (
    waiting.length > 0 &&
    h(
      'a',
      { class: 'button primary', href: url`/game/${waiting[0].id}` },
      t('action.nextGame', { count: waiting.length }),
    )
  );
}
