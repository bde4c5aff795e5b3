/** @import { Message } from './types.js' */
import { ApiError, needsNewToken } from './http.js';
import { accessToken, endSession, renew } from './session.js';
import { refreshSite } from './site.js';

/** The server pings every 10 s, so this much silence means that the connection is dead. */
const IDLE_TIMEOUT_MS = 15_000;
const CONNECT_TIMEOUT_MS = 8000;
const ANSWER_TIMEOUT_MS = 6000;
const FIRST_RETRY_MS = 250;
/** The server keeps clocks paused for 5 s after an outage; reconnect well within that. */
const MAX_RETRY_MS = 2000;

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} receive
 * @property {() => void} onDisconnect
 * @property {() => void} onOpen called for each connection, once its token has been sent
 */

/** A WebSocket, kept connected and authenticated. */
export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | null} */
  #sentToken = null;
  #open = false;
  #authenticated = false;
  #renewed = false;
  #failures = 0;
  #timer = 0;
  #url;
  #listener;
  #signal;

  /**
   * @param {string} path relative to /api/v1
   * @param {Listener} listener
   * @param {AbortSignal} signal closes the socket permanently
   */
  constructor(path, listener, signal) {
    const origin = location.origin.replace('http', 'ws');
    this.#url = `${origin}/api/v1${path}`;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#close());
    addEventListener('offline', () => this.reconnect(), { signal });
    addEventListener('online', () => this.connect(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.connect(), {
      signal,
    });
    this.connect();
  }

  /** Does nothing if already connected or connecting. */
  connect() {
    if (this.#socket || this.#signal.aborted) return;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = async () => {
      await this.#authenticate();
      if (socket !== this.#socket) return;
      this.#open = true;
      this.#listener.onOpen();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.reconnect();
    this.#setTimer(CONNECT_TIMEOUT_MS, () => this.reconnect());
  }

  /** Closes the connection and opens another, with exponential backoff. */
  reconnect() {
    if (this.#signal.aborted) return;
    this.#close();
    const backoffMs = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Jitter, so that clients do not all reconnect to a restarted server at once.
    this.#setTimer(backoffMs * (0.5 + Math.random() / 2), () => this.connect());
    this.#listener.onDisconnect();
  }

  /**
   * @param {object} message
   * @returns {boolean} false if there is no authenticated connection to send it on
   */
  send(message) {
    if (this.#authenticated) this.#socket?.send(JSON.stringify(message));
    return this.#authenticated;
  }

  /** @param {object} message one that needs no token. It is dropped if there is no connection. */
  sendIfOpen(message) {
    if (this.#open) this.#socket?.send(JSON.stringify(message));
  }

  /** Reconnects unless something arrives soon. A phone's connection can die without a sign. */
  expectAnswer() {
    if (this.#open) this.#setTimer(ANSWER_TIMEOUT_MS, () => this.reconnect());
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type !== 'error') this.#failures = 0;
    this.#setTimer(IDLE_TIMEOUT_MS, () => this.reconnect());
    if (message.type === 'error' && needsNewToken(new ApiError(message))) {
      this.#replaceToken();
      return;
    }
    if (message.type === 'error' && message.code === 'banned') endSession('banned');
    if (message.type === 'error' && ['unauthenticated', 'guests_off'].includes(message.code)) {
      // The site has been closed, or a subscription came while its token was being replaced.
      refreshSite();
      this.reconnect();
      return;
    }
    if (message.type === 'authenticated') this.#authenticated = true;
    if (message.type === 'authenticated' || message.type === 'ping') this.#renewed = false;
    if (message.type === 'ping') this.#authenticate();
    this.#listener.receive(message);
  }

  /** Renews at most once between pings, to avoid a loop if the server rejects every token. */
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
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#open = this.#authenticated = this.#renewed = false;
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #setTimer(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
