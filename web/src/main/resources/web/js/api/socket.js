/** @import { Message } from './types.js' */
import { ApiError, needsNewToken, url } from './http.js';
import { accessToken, endSession, renew } from './session.js';

/** The server pings every 10 s, so this much silence is a dead connection. */
const SILENCE_MS = 15_000;
const CONNECT_MS = 8000;
const FIRST_RETRY_MS = 250;
/** Clocks stand for 5 s after an outage, so a client must be back well within that. */
const LONGEST_RETRY_MS = 2000;
const NORMAL_CLOSURE = 1000;

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {() => void} lost
 * @property {() => boolean} mayRest whether the server has reason to hang up
 */

/** A game's WebSocket, kept connected and authenticated. */
export class GameSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | null} */
  #sentToken = null;
  #authenticated = false;
  #renewed = false;
  #failures = 0;
  #timer = 0;
  #address;
  #listener;
  #signal;

  /**
   * @param {string} gameId
   * @param {Listener} listener
   * @param {AbortSignal} signal closes it for good
   */
  constructor(gameId, listener, signal) {
    const origin = location.origin.replace('http', 'ws');
    this.#address = origin + url`/api/v1/games/${gameId}/socket?legalMoves=true`;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#close());
    addEventListener('offline', () => this.reconnect(), { signal });
    addEventListener('online', () => this.wake(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.wake(), { signal });
    this.wake();
  }

  /** Connects now, unless it is connected. */
  wake() {
    if (this.#socket || this.#signal.aborted) return;
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) =>
      event.code === NORMAL_CLOSURE && this.#listener.mayRest() ? this.#close() : this.reconnect();
    this.#after(CONNECT_MS, () => this.reconnect());
  }

  /** Gives up on this connection, and opens another after a pause. */
  reconnect() {
    if (this.#signal.aborted) return;
    this.#close();
    const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a restarted server does not meet all its clients at once.
    this.#after(pause * (0.5 + Math.random() / 2), () => this.wake());
    this.#listener.lost();
  }

  /**
   * @param {object} message
   * @returns {boolean} false if there is no authenticated connection to send it on
   */
  send(message) {
    if (this.#authenticated) this.#socket?.send(JSON.stringify(message));
    return this.#authenticated;
  }

  /** @param {Message} message */
  #receive(message) {
    this.#failures = 0;
    this.#after(SILENCE_MS, () => this.reconnect());
    if (message.type === 'error' && needsNewToken(new ApiError(message))) {
      this.#replaceToken();
      return;
    }
    if (message.type === 'error' && message.code === 'banned') endSession('banned');
    if (message.type === 'authenticated') this.#authenticated = true;
    if (message.type === 'authenticated' || message.type === 'ping') this.#renewed = false;
    if (message.type === 'snapshot' || message.type === 'ping') this.#authenticate();
    this.#listener.receive(message);
  }

  /** Once between pings at most: a server that refuses every token must not start a loop. */
  #replaceToken() {
    this.#authenticated = false;
    if (this.#renewed) return;
    this.#renewed = true;
    renew().then(
      () => this.#authenticate(),
      () => this.reconnect(),
    );
  }

  async #authenticate() {
    const token = await accessToken();
    const needed = token !== this.#sentToken || !this.#authenticated;
    if (token && needed && this.#socket?.readyState === WebSocket.OPEN) {
      this.#sentToken = token;
      this.#socket.send(JSON.stringify({ type: 'auth', token }));
    }
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#authenticated = this.#renewed = false;
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
