/** @import { Challenge, GameSummary, Message, Ticket, Tournament } from './types.js' */
import { get } from './client.js';
import { connectAsUser } from './connection.js';
import { url } from './http.js';
import { isLive } from './pace.js';
import { rememberRefund } from './refunds.js';
import { me } from './session.js';
import { forgetVisitor, rememberVisitor } from './visitors.js';

/**
 * What is open for the user.
 *
 * @typedef {object} Activity
 * @property {(Ticket & { since: number }) | null} ticket `since` is on the `performance` clock
 * @property {Ticket | null} dailyTicket
 * @property {Map<string, Challenge>} challenges
 * @property {Map<string, GameSummary>} games those in progress
 * @property {Map<string, GameSummary>} rematches finished games with an open offer
 * @property {Map<string, Tournament>} tournaments the latest news of each, also of those left
 * @property {Set<string>} turns the games in which it is the user's move
 * @property {Map<string, number>} waitingOpponents by tournament, when the user forfeits, on the `performance` clock
 */

/** @returns {Activity} */
const nothing = () => ({
  ticket: null,
  dailyTicket: null,
  challenges: new Map(),
  games: new Map(),
  rematches: new Map(),
  turns: new Set(),
  tournaments: new Map(),
  waitingOpponents: new Map(),
});

let current = nothing();
/** @type {Activity | null} collects a new connection's replay, which then replaces `current` */
let replay = null;
/** @type {string | undefined} */
let connectedAs;

/** Tickets and challenges that have ended, which a late response must not bring back. */
const settled = new Set();
/** @type {Set<(message: Message) => void>} */
const listeners = new Set();

export const activity = () => current;

/**
 * Whether a game rules a search out. With more players, one who has left it can search again.
 *
 * @param {GameSummary} game
 */
const excludesSearch = (game) => game.kind === 'queue' && isLive(game) && game.seats.length === 2;

/**
 * The listener gets each change, and `ready` in place of the messages of a replay.
 *
 * @param {(message: Message) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPlayerMessage(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener('abort', () => listeners.delete(listener));
}

/** Keeps one stream open for the current user. Call it whenever the user may have changed. */
export function connectPlayerStream() {
  if (connectedAs === me()?.id) return;
  connectedAs = me()?.id;

  current = nothing();
  replay = nothing();
  connectAsUser({ receive, onDisconnect: () => (replay = nothing()) });
}

/**
 * Applies a ticket or a challenge from a response, which may come before the stream's message.
 *
 * @param {Message} message
 */
export function applyResponse(message) {
  if (apply(current, message)) listeners.forEach((listener) => listener(message));
}

/** @param {Message} message */
function receive(message) {
  if (message.type === 'ready') {
    const { ticket, dailyTicket } = current;
    current = replay ?? current;
    replay = null;
    if (ticket && !current.ticket) askAbout(ticket);
    if (dailyTicket && !current.dailyTicket) askAbout(dailyTicket);
  }
  if (apply(replay ?? current, message) && !replay) {
    listeners.forEach((listener) => listener(message));
  }
}

/** @param {Ticket} ticket one that the replay lacks: it has ended, or is too new */
function askAbout({ id }) {
  get(url`/queue/tickets/${id}`).then(
    (ticket) => applyResponse({ type: 'ticket', ticket }),
    () => {},
  );
}

/**
 * @param {Activity} state
 * @param {Message} message
 * @returns {boolean} false if the message is out of date
 */
function apply(state, message) {
  switch (message.type) {
    case 'ticket':
      return applyTicket(state, message.ticket);
    case 'challenge': {
      const { challenge } = message;
      if (challenge.status !== 'open') settled.add(challenge.id);
      else if (settled.has(challenge.id)) return false;
      if (challenge.status === 'open') state.challenges.set(challenge.id, challenge);
      else state.challenges.delete(challenge.id);
      break;
    }
    case 'tournament': {
      const { tournament } = message;
      if (tournament.version < (state.tournaments.get(tournament.id)?.version ?? 0)) return false;
      state.tournaments.set(tournament.id, tournament);
      if (tournament.entry !== 'active' || tournament.status !== 'running') {
        state.waitingOpponents.delete(tournament.id);
      }
      break;
    }
    case 'gameStart':
      state.games.set(message.game.id, message.game);
      if (message.game.kind === 'queue' && isLive(message.game)) state.ticket = null;
      if (isLive(message.game)) {
        message.game.seats.forEach(({ playerId }) => forgetVisitor(playerId));
      }
      state.waitingOpponents.delete(message.game.tournamentId ?? '');
      break;
    case 'opponentWaiting':
      state.waitingOpponents.set(message.tournamentId, performance.now() + message.forfeitInMs);
      break;
    case 'visitor':
      rememberVisitor(message);
      break;
    case 'gameFinish':
      state.games.delete(message.game.id);
      state.turns.delete(message.game.id);
      break;
    case 'rating':
      if (message.refund) rememberRefund(message);
      break;
    case 'yourTurn':
      state.turns.add(message.gameId);
      break;
    case 'turnOver':
      state.turns.delete(message.gameId);
      break;
    case 'rematch':
      if (message.status === 'offered') state.rematches.set(message.gameId, message.game);
      else state.rematches.delete(message.gameId);
      break;
  }
  return true;
}

/**
 * @param {Activity} state
 * @param {Ticket} ticket
 * @returns {boolean} false if it is out of date
 */
function applyTicket(state, ticket) {
  if (ticket.status !== 'searching') {
    settled.add(ticket.id);
    if (state.ticket?.id === ticket.id) state.ticket = null;
    if (state.dailyTicket?.id === ticket.id) state.dailyTicket = null;
    return true;
  }
  if (
    settled.has(ticket.id) ||
    (isLive(ticket) && [...state.games.values()].some(excludesSearch))
  ) {
    return false;
  }
  if (isLive(ticket)) state.ticket = { ...ticket, since: performance.now() - ticket.waitedMs };
  else state.dailyTicket = ticket;
  return true;
}
