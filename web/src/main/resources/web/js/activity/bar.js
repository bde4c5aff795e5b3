/** @import { Child } from '../ui/dom.js' */
/** @import { Challenge, GameSummary, Message, Tournament } from '../api/types.js' */
import { call, post } from '../api/client.js';
import { url } from '../api/http.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { codeState } from '../api/recovery-code.js';
import { me } from '../api/session.js';
import {
  challengeActions,
  challengeHeadline,
  challengeTerms,
  challengeOutcome,
  isMine,
} from '../challenge/actions.js';
import { gameOptionsText, joinParts } from '../i18n/format.js';
import { isolate, language, t } from '../i18n/i18n.js';
import { readStored, writeStored } from '../storage.js';
import { button } from '../ui/controls.js';
import { byId, h, setChildren } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import { announce, toast } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';
import { openGame, shownGame } from './open-game.js';
import { recoveryNotice, watchRecoveryCode } from './recovery.js';
import { searchItem } from './search.js';
import { entryButton, isOver, tournamentPath, tournamentState } from './tournaments.js';

/** @typedef {[key: string, build: (signal: AbortSignal) => Node]} Entry */

const MAX_TURNS_SHOWN = 3;
const MAX_DISMISSED = 50;
const TOURNAMENT_SHOWN_FROM_MS = 3_600_000;

/** @type {Map<string, { element: Node, life: AbortController }>} */
let items = new Map();

/** @returns {string[]} the games whose reminder the user has closed */
const dismissed = () => readStored('dismissedTurns') ?? [];

/** Shows on every page what is open for the user, the most urgent first. */
export function startActivityBar() {
  addEventListener('storage', drawActivityBar);
  watchRecoveryCode(drawActivityBar);
  onPlayerMessage((message) => {
    notify(message);
    drawActivityBar();
  });
}

/** An item that is already shown keeps its element, and so its focus. */
export function drawActivityBar() {
  const before = items;
  items = new Map();
  for (const [name, build] of entries()) {
    const key = `${language()} ${name}`;
    const life = new AbortController();
    items.set(key, before.get(key) ?? { element: build(life.signal), life });
  }
  before.forEach(({ life }, key) => items.has(key) || life.abort());

  const bar = byId('activity');
  bar.hidden = !items.size;
  bar.setAttribute('aria-label', t('activity.title'));
  if ([...before.keys()].join() !== [...items.keys()].join()) {
    setChildren(
      bar,
      [...items.values()].map(({ element }) => element),
    );
  }
}

/** @returns {Entry[]} */
function entries() {
  const { ticket, challenges, games, rematches, turns, tournaments } = activity();
  const elsewhere = (/** @type {GameSummary} */ game) => game.id !== shownGame();
  const toMove = [...games.values()]
    .filter((game) => turns.has(game.id) && game.kind !== 'local' && !dismissed().includes(game.id))
    .filter(elsewhere)
    .reverse()
    .slice(0, MAX_TURNS_SHOWN);
  const recovery = codeState();
  /** @type {Entry[]} */
  const found = [];
  /** @type {(key: string, build: Entry[1]) => void} */
  const add = (key, build) => void found.push([key, build]);
  const addTurn = (/** @type {GameSummary} */ game) => add(`turn ${game.id}`, () => turnItem(game));
  toMove.filter((game) => game.clock).forEach(addTurn);
  if (recovery && !shownGame()) {
    add(JSON.stringify(recovery), () => item('recovery', ...recoveryNotice(recovery)));
  }
  [...challenges.values()]
    .filter(({ id }) => location.pathname !== url`/challenge/${id}`)
    .sort((a, b) => Number(isMine(a)) - Number(isMine(b)))
    .forEach((challenge) => add(challenge.id, () => challengeItem(challenge)));
  [...rematches.values()]
    .filter(elsewhere)
    .forEach((game) => add(`rematch ${game.id} ${game.version}`, () => rematchItem(game)));
  if (ticket) add(`${ticket.id} ${ticket.paused}`, (signal) => searchItem(ticket, signal));
  [...tournaments.values()]
    .filter((it) => !isOver(it) && (it.entry === 'active' || it.entry === 'paused'))
    .filter(
      (it) =>
        Date.parse(it.startsAt) - Date.now() < TOURNAMENT_SHOWN_FROM_MS &&
        location.pathname !== tournamentPath(it),
    )
    .forEach((it) => add(`${it.id} ${it.version}`, () => tournamentItem(it)));
  toMove.filter((game) => !game.clock).forEach(addTurn);
  const refund = readStored('refund');
  if (refund && refund.playerId === me()?.id && !shownGame()) {
    add(`refund ${refund.after}`, () => refundItem(refund));
  }

  return found;
}

/** @param {Message} message */
function notify(message) {
  // A reminder comes back once the player has been to the game, and is forgotten when it ends.
  const over =
    message.type === 'gameFinish' ? message.game.id : message.type === 'turnOver' && message.gameId;
  if (over && dismissed().includes(over)) {
    writeStored(
      'dismissedTurns',
      dismissed().filter((id) => id !== over),
    );
  }
  if (message.type === 'ticket' && message.ticket.status === 'expired') toast(t('queue.expired'));
  // In an arena the next game may open before the player has read the result.
  if (message.type === 'gameFinish' && message.game.tournamentId && message.game.winner !== null) {
    toast(t('status.won', { name: seatName(message.game, message.game.winner) }));
  }
  if (
    message.type === 'tournament' &&
    isOver(message.tournament) &&
    message.tournament.entry &&
    location.pathname !== tournamentPath(message.tournament)
  ) {
    toast(joinParts(isolate(message.tournament.name), tournamentState(message.tournament)));
  }
  if (message.type !== 'challenge') return;
  const { challenge } = message;
  if (challenge.status === 'open' && !isMine(challenge)) {
    playSound('step');
    announce(challengeHeadline(challenge));
  }
  if (isMine(challenge) && ['declined', 'expired'].includes(challenge.status)) {
    toast(challengeOutcome(challenge));
  }
}

/**
 * @param {string} kind
 * @param {Child} title
 * @param {string} detail
 * @param {Child[]} actions
 */
const item = (kind, title, detail, actions) =>
  h(
    'div',
    { class: `activity ${kind}` },
    h('p', {}, h('b', {}, title), h('small', {}, detail)),
    h('div', { class: 'row' }, actions),
  );

/** @param {Challenge} challenge */
const challengeItem = (challenge) =>
  item('challenge', challengeHeadline(challenge), challengeTerms(challenge), [
    isMine(challenge) &&
      !challenge.to &&
      h('a', { class: 'button', href: url`/challenge/${challenge.id}` }, t('challenge.link')),
    ...challengeActions(challenge),
  ]);

/** @param {GameSummary} game */
const opponents = (game) =>
  game.seats
    .flatMap(({ playerId }, seat) => (playerId === me()?.id ? [] : [seatName(game, seat)]))
    .join(', ');

/** @param {GameSummary} game */
function turnItem(game) {
  const dismiss = () => {
    writeStored('dismissedTurns', [game.id, ...dismissed()].slice(0, MAX_DISMISSED));
    drawActivityBar();
  };
  return item('turn', t('activity.yourTurn', { name: opponents(game) }), gameOptionsText(game), [
    h('a', { class: 'button primary', href: url`/game/${game.id}` }, t('activity.toGame')),
    button(icon('close'), dismiss, { class: 'plain', 'aria-label': t('activity.dismiss') }),
  ]);
}

/** @param {GameSummary} game */
function rematchItem(game) {
  const path = url`/games/${game.id}/rematch`;
  const terms = gameOptionsText({ ...game, rated: game.rematchRated });
  const withdraw = () => call('DELETE', path);
  if (game.rematchOffers.some((seat) => game.seats[seat].playerId === me()?.id)) {
    return item('rematch', t('activity.rematchSent', { name: opponents(game) }), terms, [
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

/** @param {{ before: number, after: number, restored?: boolean }} refund */
function refundItem({ before, after, restored }) {
  const done = () => (writeStored('refund', null), drawActivityBar());
  const title = t(restored ? 'refund.restoredTitle' : 'refund.title');
  return item('refund', title, t('refund.rating', { from: before, to: after }), [
    button(icon('close'), done, { class: 'plain', 'aria-label': t('activity.dismiss') }),
  ]);
}

/** @param {Tournament} tournament */
const tournamentItem = (tournament) =>
  item(
    'tournament',
    h('a', { href: tournamentPath(tournament) }, h('bdi', {}, tournament.name)),
    tournamentState(tournament),
    [entryButton(tournament)],
  );
