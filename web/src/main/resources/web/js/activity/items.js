// The lines of the activity bar.
/** @import { Child } from '../ui/dom.js' */
/** @import { Challenge, GameSummary, Ticket, Tournament, Visitor } from '../api/types.js' */
import { call, post } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import {
  challengeActions,
  challengeHeadline,
  challengeTerms,
  isMine,
} from '../challenge/actions.js';
import { durationText, gameOptionsText, joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { cancelSearch } from '../lobby/queue.js';
import { openChallengeDialog } from '../lobby/setup-dialog.js';
import { enablePush, endPushOffer, pushState } from '../notifications/push-state.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { displayName, opponentNames, seatName } from '../ui/names.js';
import { repeat } from '../ui/timers.js';
import { openGame } from './open-game.js';
import { poolText } from './search.js';
import { entryButtons, tournamentPath, tournamentState } from './tournaments.js';

/**
 * @param {string} kind
 * @param {Child} title
 * @param {Child} detail
 * @param {Child[]} actions
 */
export const item = (kind, title, detail, actions) =>
  h(
    'div',
    { class: `activity ${kind}` },
    h('p', {}, h('b', {}, title), h('small', {}, detail)),
    h('div', { class: 'row' }, actions),
  );

/** @param {Challenge} challenge */
export const challengeItem = (challenge) =>
  item('challenge', challengeHeadline(challenge), challengeTerms(challenge), [
    isMine(challenge) &&
      !challenge.to &&
      h('a', { class: 'button', href: url`/challenge/${challenge.id}` }, t('challenge.link')),
    ...challengeActions(challenge),
  ]);

/** @param {() => void} dismiss */
const dismissButton = (dismiss) =>
  button(icon('close'), dismiss, { class: 'plain', 'aria-label': t('activity.dismiss') });

/**
 * @param {GameSummary[]} games it leads to the first
 * @param {() => void} dismiss
 */
export const turnItem = ([game, ...more], dismiss) =>
  item(
    'turn',
    t('activity.yourTurn', { name: opponentNames(game) }),
    more.length ? t('activity.moreTurns', { count: more.length }) : gameOptionsText(game),
    [
      h('a', { class: 'button primary', href: url`/game/${game.id}` }, t('activity.toGame')),
      dismissButton(dismiss),
    ],
  );

/** @param {GameSummary} game */
export function rematchItem(game) {
  const path = url`/games/${game.id}/rematch`;
  const terms = gameOptionsText({ ...game, rated: game.rematchRated });
  const withdraw = () => call('DELETE', path);
  if (game.rematchOffers.some((seat) => game.seats[seat].playerId === me()?.id)) {
    return item('rematch', t('activity.rematchSent', { name: opponentNames(game) }), terms, [
      button(t('action.cancel'), withdraw),
    ]);
  }
  const accept = async () => {
    const { rematchGameId } = await post(path, { rated: game.rematchRated });
    if (rematchGameId) await openGame(rematchGameId);
  };
  return item(
    'rematch',
    t('offer.rematch', { name: seatName(game, game.rematchOffers[0]) }),
    terms,
    [
      button(t('challenge.accept'), accept, { class: 'primary' }),
      button(t('action.decline'), withdraw),
    ],
  );
}

/**
 * @param {{ before: number, after: number, restored?: boolean, gameIds?: string[] }} refund
 * @param {() => void} dismiss
 */
export function refundItem({ before, after, restored, gameIds = [] }, dismiss) {
  const games = gameIds.length;
  const title =
    games > 1
      ? t(restored ? 'refund.restoredMany' : 'refund.many', { games })
      : t(restored ? 'refund.restoredTitle' : 'refund.title');
  return item('refund', title, t('refund.rating', { from: before, to: after }), [
    dismissButton(dismiss),
  ]);
}

/** @param {Tournament} tournament */
export const tournamentItem = (tournament) =>
  item(
    'tournament',
    h('a', { href: tournamentPath(tournament) }, h('bdi', {}, tournament.name)),
    tournamentState(tournament),
    entryButtons(tournament),
  );

/** @param {Ticket} ticket */
export const dailySearchItem = (ticket) =>
  item('daily-search', t('queue.dailyTitle'), joinParts(poolText(ticket), t('queue.dailyNote')), [
    button(t('action.cancel'), () => cancelSearch(ticket)),
  ]);

/**
 * @param {Visitor} visitor
 * @param {() => void} dismiss
 */
export function visitorItem(visitor, dismiss) {
  const name = displayName(visitor.username, visitor.guest, visitor.bot);
  return item('visitor', t('away.came', { name }), t('away.cameNote'), [
    button(t('challenge.send'), () => openChallengeDialog(visitor)),
    dismissButton(dismiss),
  ]);
}

/**
 * @param {number} forfeitAt on the `performance` clock
 * @param {() => void} onExpiry
 * @param {AbortSignal} signal
 */
export function waitingOpponentItem(forfeitAt, onExpiry, signal) {
  const detail = h('span', { role: 'timer' });
  const tick = () =>
    patch(detail, t('tournament.forfeitIn', { time: durationText(forfeitAt - performance.now()) }));
  tick();
  repeat(() => (performance.now() < forfeitAt ? tick() : onExpiry()), 1000, signal);
  return item('opponent-waiting', t('tournament.opponentWaiting'), detail, []);
}

/** @param {() => void} onAnswer */
export function pushOfferItem(onAnswer) {
  const possible = pushState() === 'off';
  return item('push', t('push.offer'), t(possible ? 'push.offerNote' : 'push.install'), [
    possible && button(t('push.enable'), () => enablePush().then(onAnswer), { class: 'primary' }),
    dismissButton(() => (endPushOffer(), onAnswer())),
  ]);
}

/**
 * @param {import('../ui/drafts.js').Unsent} dialog
 * @param {() => void} dismiss
 */
export const unsentItem = ({ title, reopen }, dismiss) =>
  item('unsent', title, t('activity.unsent'), [
    button(t('activity.goOn'), () => (dismiss(), reopen())),
    dismissButton(dismiss),
  ]);
