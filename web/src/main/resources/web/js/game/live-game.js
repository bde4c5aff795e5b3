/** @import { Game, Message, MoveMessage, PauseMessage } from '../api/types.js' */
import { call } from '../api/client.js';
import { ApiError, isTransient, url } from '../api/http.js';
import { me } from '../api/session.js';
import { GameSocket } from '../api/socket.js';
import { toastError } from '../ui/notices.js';

import { framesOf } from './frames.js';

/** A move unanswered for this long went into a dead connection, and is sent on a new one. */
const ANSWER_MS = 3000;

/** A game as the server last told it, and the user's move on its way there. */
export class LiveGame {
  /** @type {{ move: string, ply: number } | null} */
  pending = null;
  disconnected = false;
  onChange = () => {};
  /** When the game's timers read what they say. */
  #readAt = performance.now();
  #answerTimer = 0;
  #socket;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.frames = framesOf(game, game.moves);
    const listener = {
      receive: (/** @type {Message} */ message) => this.#receive(message),
      lost: () => {
        this.disconnected = true;
        this.#changed();
      },
      mayRest: () => this.over,
    };
    this.#socket = new GameSocket(game.id, listener, signal);
  }

  get over() {
    return this.game.status === 'finished' || this.game.status === 'aborted';
  }

  /** The user's seats: none for a spectator, all on one device. */
  get mySeats() {
    const id = me()?.id;
    return this.game.seats.flatMap(({ playerId }, seat) => (playerId === id ? [seat] : []));
  }

  get myTurn() {
    return !this.pending && this.mySeats.some((seat) => seat === this.game.turn);
  }

  /** @param {number | null} ms one of the game's running timers, as it was told */
  remaining(ms) {
    const elapsed = this.game.paused ? 0 : performance.now() - this.#readAt;
    return ms === null ? null : Math.max(0, ms - elapsed);
  }

  /** @param {number} seat */
  clockMs(seat) {
    const { clockRunning, turn, seats } = this.game;
    return clockRunning && turn === seat
      ? this.remaining(seats[seat].clockMs)
      : seats[seat].clockMs;
  }

  /** @param {string} move */
  play(move) {
    if (!this.myTurn) throw new ApiError({ code: 'not_your_turn' });
    this.pending = { move, ply: this.game.ply };
    this.#sendPending();
    this.#changed();
  }

  /**
   * Calls a route of this game that answers with the game.
   *
   * @param {string} route
   * @param {string} [method]
   * @param {object} [body]
   */
  async act(route, method = 'POST', body) {
    this.#socket.wake();
    this.#adopt(await call(method, url`/games/${this.game.id}` + route, body));
    this.#changed();
  }

  /** A failure needs no handling: the socket brings a snapshot when the server is back. */
  #reread() {
    this.act('', 'GET').catch(() => {});
  }

  /** The ply makes a repeat harmless, so it is sent until the game shows that it arrived. */
  #sendPending() {
    const move = this.pending;
    clearTimeout(this.#answerTimer);
    if (move && this.#socket.send({ type: 'move', ...move })) {
      this.#answerTimer = setTimeout(
        () => this.pending === move && this.#socket.reconnect(),
        ANSWER_MS,
      );
    }
  }

  /** @param {Message} message */
  #receive(message) {
    this.disconnected = false;
    switch (message.type) {
      case 'snapshot':
      case 'end':
        this.#adopt(message.game);
        break;
      case 'move':
        this.#advance(message);
        break;
      case 'paused':
      case 'resumed':
        this.#setTimers(message);
        break;
      case 'presence': {
        const { connected, claimableInMs: ms } = message;
        const claimableInMs = ms === null ? null : ms + performance.now() - this.#readAt;
        Object.assign(this.game.seats[message.seat], { connected, claimableInMs });
        break;
      }
      case 'authenticated':
        this.#sendPending();
        break;
      case 'error':
        this.#refused(new ApiError(message));
        break;
    }
    this.#changed();
  }

  /** @param {ApiError} error */
  #refused(error) {
    if (isTransient(error)) {
      this.#socket.reconnect();
    } else {
      this.pending = null;
      toastError(error);
    }
  }

  /** @param {Game} game */
  #adopt(game) {
    if (game.version < this.game.version) return;
    // A socket's first snapshot comes before it has authenticated, and so lacks the code.
    this.game = { ...game, code: game.code ?? this.game.code };
    this.#readAt = performance.now();
  }

  /** @param {PauseMessage} message */
  #setTimers({ type, clocksMs, firstMoveInMs }) {
    const seats = this.game.seats.map((seat, index) => ({
      ...seat,
      clockMs: clocksMs[index],
      claimableInMs: this.remaining(seat.claimableInMs),
    }));
    this.#adopt({ ...this.game, paused: type === 'paused', seats, firstMoveInMs });
  }

  /** @param {MoveMessage} message */
  #advance({ version, ply, move, turn, clocksMs, legalMoves }) {
    const { game } = this;
    if (ply === game.ply + 1) {
      const seats = game.seats.map((seat, index) => ({
        ...seat,
        clockMs: clocksMs[index],
        claimableInMs: null,
      }));
      const moves = [...game.moves, move];
      this.#adopt({ ...game, version, ply, turn, legalMoves, seats, moves, firstMoveInMs: null });
    }
    // A move does not say whether the clocks have started, or how long the next seat may wait.
    if (ply > this.game.ply || (game.clock && !game.clockRunning)) this.#reread();
  }

  #changed() {
    const { game } = this;
    if (this.pending?.ply !== game.ply || !this.mySeats.some((seat) => seat === game.turn)) {
      this.pending = null;
    }
    const expected =
      this.pending && game.legalMoves.includes(this.pending.move) ? [this.pending.move] : [];
    this.frames = framesOf(game, [...game.moves, ...expected]);
    this.onChange();
  }
}
