/** @import { Message } from './types.js' */
import { ApiError } from './http.js';
import { endedSession, me } from './session.js';
import { ReconnectingSocket } from './socket.js';

const PATH = '/stream/socket?games=true&legalMoves=true&browser=true';
const REQUEST_TIMEOUT_MS = 15_000;
const ABOUT_A_SUBJECT = ['snapshot', 'move', 'end', 'presence', 'paused', 'resumed', 'standings'];

/**
 * @typedef {{ receive: (message: Message) => void, onDisconnect: () => void }} Listener
 * @typedef {{ gameId: string } | { tournamentId: string, page: number }} Subject
 */

/** @type {ReconnectingSocket | null} */
let socket = null;
let life = new AbortController();
/** @type {string | undefined} */
let connectedAs;
/** @type {Listener | null} */
let playerListener = null;
/** @type {Map<string, { subject: Subject, listener: Listener }>} by the subject's id */
const subscriptions = new Map();
/** @type {Map<number, (message: Message) => void>} the requests that wait, by their ref */
const requests = new Map();
let lastRef = 0;

/**
 * Opens the page's one socket for the current user, in place of any earlier one.
 *
 * @param {Listener} listener gets all that concerns the user, and games that nobody follows yet
 */
export function connectAsUser(listener) {
  playerListener = listener;
  const ended = endedSession();
  if (ended) {
    requests.forEach((waiting, ref) =>
      waiting({ type: 'error', code: ended.code, detail: '', ref }),
    );
  }
  connectedAs = me()?.id;
  close();
  openIfNeeded();
}

/** A visitor without a session has a socket only while they follow something. */
function openIfNeeded() {
  if (socket || !(connectedAs || subscriptions.size)) return;
  life = new AbortController();
  const onOpen = () => subscriptions.forEach(({ subject }) => sendSubscription(subject));
  const onDisconnect = () => {
    playerListener?.onDisconnect();
    subscriptions.forEach(({ listener }) => listener.onDisconnect());
  };
  socket = new ReconnectingSocket(PATH, { receive, onOpen, onDisconnect }, life.signal);
}

function close() {
  life.abort();
  socket = null;
}

/** @param {Subject} subject */
function sendSubscription(subject) {
  socket?.sendIfOpen({ type: 'subscribe', ...subject });
  socket?.expectAnswer();
}

/**
 * Follows a game or a tournament, across reconnects. The listener also gets `authenticated`.
 *
 * @param {Subject} subject
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function subscribe(subject, listener, signal) {
  if (signal.aborted) return;
  const name =
    'gameId' in subject ? { gameId: subject.gameId } : { tournamentId: subject.tournamentId };
  const [id] = Object.values(name);
  const subscription = { subject, listener };
  subscriptions.set(id, subscription);
  sendSubscription(subject);
  openIfNeeded();
  signal.addEventListener('abort', () => {
    if (subscriptions.get(id) !== subscription) return;
    subscriptions.delete(id);
    if (connectedAs || subscriptions.size) socket?.sendIfOpen({ type: 'unsubscribe', ...name });
    else close();
  });
}

/**
 * @param {object} command
 * @returns {boolean} false if there is no authenticated connection to send it on
 */
export const send = (command) => socket?.send(command) ?? false;

/** Connects at once if the socket is waiting to try again. */
export const connectNow = () => socket?.connect();

export const reconnect = () => socket?.reconnect();

/**
 * Sends a command that is safe to repeat, again after each reconnect, until it has an answer.
 *
 * @param {object} command
 * @param {(message: Message) => boolean} isAnswer
 * @returns {Promise<void>} rejects with the command's error
 */
export function request(command, isAnswer) {
  const ref = ++lastRef;
  const attempt = () => send({ ...command, ref }) && socket?.expectAnswer();
  return new Promise((resolve, reject) => {
    /** @param {ApiError} [error] */
    const settle = (error) => {
      clearTimeout(timer);
      requests.delete(ref);
      if (error) reject(error);
      else resolve();
    };
    const timer = setTimeout(() => settle(new ApiError({ code: 'network' })), REQUEST_TIMEOUT_MS);
    requests.set(ref, (message) => {
      if (message.type === 'authenticated') attempt();
      else if (message.type === 'error' && message.ref === ref) settle(new ApiError(message));
      else if (isAnswer(message)) settle();
    });
    connectNow();
    attempt();
  });
}

/** @param {Message} message */
function receive(message) {
  const { gameId, tournamentId, ref } = /** @type {Record<string, any>} */ (message);
  const subscription = subscriptions.get(gameId ?? tournamentId);
  if (message.type === 'authenticated') {
    subscriptions.forEach(({ listener }) => listener.receive(message));
  } else if (message.type === 'error' || ABOUT_A_SUBJECT.includes(message.type)) {
    if (ref === undefined) subscription?.listener.receive(message);
  } else playerListener?.receive(message);
  if (message.type === 'snapshot' && !subscription) {
    // The server follows each new live game. Unless a page opens it now, the user is not at it.
    playerListener?.receive(message);
    if (!subscriptions.has(gameId)) socket?.sendIfOpen({ type: 'unsubscribe', gameId });
  }
  [...requests.values()].forEach((waiting) => waiting(message));
}
