/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { activity } from '../api/player-stream.js';
import { PASS } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { LEVELS, loadChoices, saveChoices } from '../lobby/choices.js';
import { start } from '../lobby/start.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { isErased, seatName } from '../ui/names.js';

/**
 * The buttons that answer what the status line says, such as an offer or a possible claim.
 *
 * @param {LiveGame} live
 * @param {boolean} opponentAbsent whether an opponent has left without moving
 */
export function answersFor(live, opponentAbsent) {
  const { game } = live;
  const seat = actingSeat(live);
  if (live.over) {
    return [
      nextGameLink(live),
      nextLevelButton(live),
      ...(game.tournamentId ? [] : rematchAnswers(live)),
    ];
  }
  if (seat === null || game.seats[seat].out) return [];
  const offer = game.takebackOffer;
  if (offer && !offer.declined && !offer.seats.includes(seat)) {
    return [
      button(t('action.acceptTakeback'), () => takeBack(live), { class: 'primary' }),
      button(t('action.decline'), () => live.act('/takeback', 'DELETE')),
    ];
  }
  if (isClaimable(live)) {
    return [button(t('action.claim'), () => live.act('/claim'), { class: 'primary' })];
  }
  if (offer && !offer.declined) {
    return [button(t('action.withdrawTakeback'), () => live.act('/takeback', 'DELETE'))];
  }
  return [
    opponentAbsent && hasMoved(live, seat)
      ? button(t('action.abort'), () => live.act('/abort'), { class: 'primary' })
      : nextGameLink(live),
  ];
}

/**
 * The buttons for what the user may do unasked. One that cannot be used just now keeps its place.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal aborts when the user leaves the page, or is no longer in play
 */
export function actionsFor(live, signal) {
  const { game, mySeats } = live;
  const seat = actingSeat(live);
  if (game.kind === 'import') return [];
  if (live.over) {
    return game.tournamentId
      ? [
          h(
            'a',
            { class: 'button primary', href: url`/tournament/${game.tournamentId}` },
            t('tournament.back'),
          ),
        ]
      : rematchActions(live);
  }
  if (live.loggedOut) {
    return [h('a', { class: 'button primary', href: '/login' }, t('account.logIn'))];
  }
  if (seat === null) return [];
  if (game.seats[seat].out) return [newGameLink()];
  if (game.status === 'waiting') return [button(t('action.leaveTable'), () => live.act('/abort'))];
  const resign = async () => {
    // The button outlives this turn.
    const name = seatName(live.game, actingSeat(live) ?? seat);
    const question =
      mySeats.length > 1 ? t('action.resignForQuestion', { name }) : t('action.resignQuestion');
    if (await confirmDialog(question, t('action.resign'), signal)) await live.act('/resign');
  };
  return [
    !hasMoved(live, seat) &&
      game.kind !== 'tournament' &&
      button(t('action.abort'), () => live.act('/abort')),
    takebackPly(live) !== null &&
      button(t('action.takeback'), () => takeBack(live), { disabled: !!game.takebackOffer }),
    isDaily(game) &&
      h('a', { class: 'button', href: url`/game/${game.id}/try` }, t('action.tryMoves')),
    button(t('action.resign'), resign),
  ];
}

export const newGameLink = () => h('a', { class: 'button', href: '/' }, t('action.newGame'));

/** @param {LiveGame} live */
const actingSeat = ({ game, mySeats }) => (mySeats.length > 1 ? game.turn : (mySeats[0] ?? null));

/** @type {(live: LiveGame, seat: number) => boolean} */
const hasMoved = ({ frames }, seat) => frames.some(({ last }) => last?.seat === seat);

/** @param {LiveGame} live */
export function isClaimable(live) {
  const { turn, seats } = live.game;
  return (
    turn !== null && live.waitingSeat !== null && live.remaining(seats[turn].claimableInMs) === 0
  );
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
const canRematch = ({ game, mySeats }) =>
  mySeats.length > 0 &&
  game.seats.every((seat) => (seat.playerId && !isErased(seat) && !seat.removed) || seat.botLevel);

/** @type {(live: LiveGame, rated: boolean) => () => Promise<void>} */
const offerRematch = (live, rated) => () => live.act('/rematch', 'POST', { rated });

/** @param {LiveGame} live */
function rematchActions(live) {
  const { rematchGameId, rematchOffers, rated } = live.game;
  if (rematchGameId) {
    return [h('a', { class: 'button', href: url`/game/${rematchGameId}` }, t('action.toRematch'))];
  }
  if (!canRematch(live)) return [];
  const disabled = rematchOffers.length > 0;
  return [
    rated &&
      button(t('action.ratedRematch'), offerRematch(live, true), { class: 'primary', disabled }),
    button(t('action.rematch'), offerRematch(live, false), {
      class: !rated && 'primary',
      disabled,
    }),
  ];
}

/** @param {LiveGame} live */
function rematchAnswers(live) {
  const { rematchGameId, rematchOffers, rematchRated } = live.game;
  if (rematchGameId || !rematchOffers.length || !canRematch(live)) return [];
  const withdraw = () => live.act('/rematch', 'DELETE');
  return rematchOffers.includes(live.mySeats[0])
    ? [button(t('action.withdrawRematch'), withdraw)]
    : [
        button(t('action.acceptRematch'), offerRematch(live, rematchRated), { class: 'primary' }),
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

/**
 * After a win against a bot, starts a game against the next level, and makes that the usual one.
 *
 * @param {LiveGame} live
 */
function nextLevelButton({ game: { mode, size, seats, winner, clock }, mySeats }) {
  const beaten =
    winner !== null && mySeats.includes(winner) && seats.length === 2 && seats[1 - winner].botLevel;
  if (!beaten || !LEVELS.includes(beaten + 1)) return null;
  const play = () => {
    const choices = { ...loadChoices('bot'), mode, size, players: 2, clock, level: beaten + 1 };
    saveChoices(choices);
    return start(choices);
  };
  return button(t('learn.playLevel', { level: beaten + 1 }), play, { class: 'primary' });
}
