/** @import { GameSummary, Message } from '../api/types.js' */
import { url } from '../api/http.js';
import { isDaily, isLive } from '../api/pace.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { codeState } from '../api/recovery-code.js';
import { me } from '../api/session.js';
import { forgetVisitor, visitors } from '../api/visitors.js';
import { challengeHeadline, challengeOutcome, isMine } from '../challenge/actions.js';
import { joinParts } from '../i18n/format.js';
import { isolate, language, t } from '../i18n/i18n.js';
import { offersPush, planPushOffer } from '../notifications/push-state.js';
import { readStored, writeStored } from '../storage.js';
import { byId, setChildren } from '../ui/dom.js';
import { unsentDialogs } from '../ui/drafts.js';
import { seatName } from '../ui/names.js';
import { announce, toast } from '../ui/notifications.js';
import { settle } from '../ui/settle.js';
import { playSound } from '../ui/sound.js';
import {
  challengeItem,
  dailySearchItem,
  item,
  pushOfferItem,
  refundItem,
  rematchItem,
  tournamentItem,
  turnItem,
  unsentItem,
  visitorItem,
  waitingOpponentItem,
} from './items.js';
import { shownGame } from './open-game.js';
import { recoveryNotice, watchRecoveryCode } from './recovery.js';
import { searchItem } from './search.js';
import { barToggle, drawToggles, setExpanded } from './toggle.js';
import { isOver, tournamentPath, tournamentState } from './tournaments.js';

/** @typedef {[key: string, build: (signal: AbortSignal) => Element]} Entry */

const MAX_TURNS_SHOWN = 3;
const MAX_DISMISSED = 150;
const TOURNAMENT_SHOWN_FROM_MS = 3_600_000;

/** @type {Map<string, { element: Element, life: AbortController }>} */
let items = new Map();

/** @returns {string[]} the games whose reminder the user has closed */
const dismissed = () => readStored('dismissedTurns') ?? [];

/** Shows on every page what is open for the user, the most urgent first. */
export function startActivityBar() {
  addEventListener('storage', drawActivityBar);
  watchRecoveryCode(drawActivityBar);
  onPlayerMessage((message) => {
    planPushOffer(message);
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
    const elements = [...items.values()].map(({ element }) => element);
    setChildren(bar, elements, barToggle);
    if (before.size) settle(bar);
    drawToggles(items.size, elements[0]?.querySelector('b')?.firstChild?.textContent ?? '');
  }
}

/** @returns {Entry[]} */
function entries() {
  const {
    ticket,
    dailyTicket,
    challenges,
    games,
    rematches,
    turns,
    tournaments,
    waitingOpponents,
  } = activity();
  const elsewhere = (/** @type {GameSummary} */ game) => game.id !== shownGame();
  // What can wait for days stays out of the way of a game.
  const fitsNow = (/** @type {Parameters<typeof isDaily>[0]} */ subject) =>
    !isDaily(subject) || !location.pathname.startsWith('/game/');
  const toMove = [...games.values()]
    .filter((game) => turns.has(game.id) && game.kind !== 'local' && !dismissed().includes(game.id))
    // The front page shows these as boards.
    .filter((game) => elsewhere(game) && location.pathname !== '/');
  const latest = toMove
    .filter((game) => !isDaily(game))
    .reverse()
    .slice(0, MAX_TURNS_SHOWN);
  const daily = toMove.filter(isDaily).filter(fitsNow);
  const recovery = codeState();

  /** @type {Entry[]} */
  const found = [];
  /** @type {(key: string, build: Entry[1]) => void} */
  const add = (key, build) => void found.push([key, build]);
  /** @param {GameSummary[]} some */
  const addTurn = (some) =>
    add(`turn ${some.map(({ id }) => id)}`, () =>
      turnItem(
        some,
        andRedraw(() => dismissTurns(some)),
      ),
    );

  latest.filter(isUrgent).forEach((game) => addTurn([game]));
  waitingOpponents.forEach((forfeitAt, id) => {
    if (forfeitAt > performance.now()) {
      add(`waiting ${id} ${forfeitAt}`, (signal) =>
        waitingOpponentItem(forfeitAt, drawActivityBar, signal),
      );
    }
  });
  if (recovery && !shownGame()) {
    add(JSON.stringify(recovery), () => {
      if (recovery.kind === 'unsaved') setExpanded(true);
      return item('recovery', ...recoveryNotice(recovery));
    });
  }
  [...challenges.values()]
    .filter((it) => location.pathname !== url`/challenge/${it.id}`)
    .filter((it) => (isMine(it) ? isLive(it) : fitsNow(it)))
    .sort((a, b) => Number(isLive(b)) - Number(isLive(a)) || Number(isMine(a)) - Number(isMine(b)))
    .forEach((challenge) => add(challenge.id, () => challengeItem(challenge)));
  [...rematches.values()]
    .filter(elsewhere)
    .filter(fitsNow)
    .filter((game) => !isDaily(game) || location.pathname === '/')
    .forEach((game) => add(`rematch ${game.id} ${game.version}`, () => rematchItem(game)));
  if (ticket) {
    add(`${ticket.id} ${ticket.paused} ${ticket.othersCalled}`, (signal) =>
      searchItem(ticket, signal),
    );
  }
  (shownGame() ? [] : visitors()).forEach((visitor) =>
    add(`visitor ${visitor.playerId}`, () =>
      visitorItem(
        visitor,
        andRedraw(() => forgetVisitor(visitor.playerId)),
      ),
    ),
  );
  [...tournaments.values()]
    .filter((it) => !isOver(it) && (it.entry === 'active' || it.entry === 'paused'))
    .filter(
      (it) => it.status === 'created' || it.entry === 'paused' || (isLive(it) && !it.manualRounds),
    )
    .filter(
      (it) =>
        Date.parse(it.startsAt) - Date.now() < TOURNAMENT_SHOWN_FROM_MS &&
        location.pathname !== tournamentPath(it),
    )
    .filter(fitsNow)
    .forEach((it) => add(`${it.id} ${it.version}`, () => tournamentItem(it)));
  if (daily.length) addTurn(daily);
  latest.filter((game) => !isUrgent(game)).forEach((game) => addTurn([game]));
  if (dailyTicket && location.pathname === '/') {
    add(dailyTicket.id, () => dailySearchItem(dailyTicket));
  }
  return [...found, ...lastingEntries()];
}

/** @param {GameSummary} game */
const isUrgent = (game) => isLive(game) && game.kind !== 'bot';

/** @returns {Entry[]} what stays until the user closes it, and so comes last */
function lastingEntries() {
  const { ticket, games } = activity();
  /** @type {Entry[]} */
  const found = [];
  if (offersPush() && !ticket && ![...games.values()].some(isLive)) {
    found.push(['push', () => pushOfferItem(drawActivityBar)]);
  }
  [...unsentDialogs].forEach((dialog, at) =>
    found.push([
      `unsent ${at} ${unsentDialogs.size} ${dialog.title}`,
      () =>
        unsentItem(
          dialog,
          andRedraw(() => unsentDialogs.delete(dialog)),
        ),
    ]),
  );
  const refund = readStored('refund');
  if (refund && refund.playerId === me()?.id && !shownGame()) {
    const dismiss = andRedraw(() => writeStored('refund', null));
    found.push([`refund ${refund.after}`, () => refundItem(refund, dismiss)]);
  }
  return found;
}

/** @param {() => void} action */
const andRedraw = (action) => () => {
  action();
  drawActivityBar();
};

/** @param {GameSummary[]} games */
const dismissTurns = (games) =>
  writeStored(
    'dismissedTurns',
    [...games.map(({ id }) => id), ...dismissed()].slice(0, MAX_DISMISSED),
  );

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
  if (message.type === 'yourTurn' && message.gameId === shownGame()) playSound('step');
  if (message.type === 'ticket' && message.ticket.status === 'expired') {
    toast(t(isDaily(message.ticket) ? 'queue.dailyExpired' : 'queue.expired'));
  }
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
