/** @import { Game, Message, MoveMessage, PauseMessage } from '../api/types.js' */

import { call } from '../api/client.js';
import { connectNow, reconnect, send } from '../api/connection.js';
import { ApiError, isTransient, url } from '../api/http.js';
import { endedSession, me } from '../api/session.js';

import { liveClockMs } from './clocks.js';
import { followWhileShown } from './follow.js';
import { framesOf } from './frames.js';

/** If a move is not acknowledged in this time, reconnect and send it again. */
const ACK_TIMEOUT_MS = 3000;
/** A move not acknowledged in this time is shown as not sent. */
const SHOW_UNSENT_MS = 1000;

/** The latest game state from the server, plus the user's unacknowledged move. */
export class LiveGame {
  /** @type {{ move: string, ply: number, takebacks: number } | null} */
  pending = null;
  /** @type {string | null} a step to play as soon as it is the user's turn */
  premove = null;
  onChange = () => {};
  /** @type {(error: ApiError) => void} */
  onError = () => {};
  /** @type {number | null} when the connection was lost */
  #disconnectedAt = null;
  #playedAt = 0;
  /** When the timer values in `game` were received. */
  #receivedAt = performance.now();
  #ackTimer = 0;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.frames = framesOf(game, game.moves);
    const listener = {
      receive: (/** @type {Message} */ message) => this.#receive(message),
      onDisconnect: () => {
        this.#disconnectedAt ??= performance.now();
        this.#changed();
      },
    };
    followWhileShown(this, listener, () => this.#sendPending(), signal);
    signal.addEventListener('abort', () => clearTimeout(this.#ackTimer));
  }

  get over() {
    return this.game.status === 'finished' || this.game.status === 'aborted';
  }

  /** The user's seats: none for a spectator, all of them in a local game. */
  get mySeats() {
    const id = me()?.id;
    return this.game.seats.flatMap(({ playerId }, seat) => (playerId === id ? [seat] : []));
  }

  get myTurn() {
    return !this.pending && this.mySeats.some((seat) => seat === this.game.turn);
  }

  /** The user's seat if they have exactly one, are still in play and are not to move; else null. */
  get waitingSeat() {
    const { game, mySeats, frames } = this;
    const [seat] = mySeats;
    const { turn, pawns } = frames[frames.length - 1];
    const waits = mySeats.length === 1 && game.status === 'playing' && turn !== seat;
    return waits && pawns[seat] ? seat : null;
  }

  /** Whether the server has logged out the user, who has a seat here. */
  get loggedOut() {
    const id = endedSession()?.player.id;
    return !this.over && this.game.seats.some(({ playerId }) => playerId === id);
  }

  get disconnected() {
    return this.#disconnectedAt !== null;
  }

  /** Whether the user has made a move that the server may not have. */
  get unsent() {
    return (
      !!this.pending && (this.disconnected || performance.now() - this.#playedAt > SHOW_UNSENT_MS)
    );
  }

  /** Frozen while disconnected, because the server may have paused the timers. */
  get #elapsedMs() {
    return this.game.paused
      ? 0
      : Math.max(0, (this.#disconnectedAt ?? performance.now()) - this.#receivedAt);
  }

  /** @param {number | null} ms a countdown from `game`, as it was received */
  remaining(ms) {
    return ms === null ? null : Math.max(0, ms - this.#elapsedMs);
  }

  /** @param {number} seat */
  clockMs(seat) {
    return liveClockMs(this.game, seat, this.#elapsedMs);
  }

  /** @param {string | null} step */
  setPremove(step) {
    if (step === this.premove) return;
    this.premove = step;
    this.#changed();
  }

  /** @param {string} move */
  play(move) {
    if (!this.myTurn) throw new ApiError({ code: 'not_your_turn' });
    this.#submit(move);
    this.#changed();
  }

  /** @param {string} move */
  #submit(move) {
    this.pending = { move, ply: this.game.ply, takebacks: this.game.takebacks };
    this.#playedAt = performance.now();
    this.#sendPending();
  }

  /**
   * Calls an endpoint under this game's URL, and applies the game that it returns.
   *
   * @param {string} route
   * @param {string} [method]
   * @param {object} [body]
   */
  async act(route, method = 'POST', body) {
    connectNow();
    this.#applyGame(await call(method, url`/games/${this.game.id}` + route, body));
    this.#changed();
  }

  /** Failures are ignored: the socket delivers a snapshot when it reconnects. */
  #refetch() {
    this.act('', 'GET').catch(() => {});
  }

  /** The ply makes a move idempotent, so it is resent until the game state includes it. */
  #sendPending() {
    const move = this.pending;
    clearTimeout(this.#ackTimer);
    if (move && !this.disconnected && send({ type: 'move', gameId: this.game.id, ...move })) {
      this.#ackTimer = setTimeout(() => this.pending === move && reconnect(), ACK_TIMEOUT_MS);
    }
  }

  /** @param {Message} message */
  #receive(message) {
    // After a reconnect, a move waits for the snapshot, which may show that it is no longer due.
    const back = message.type === 'snapshot' && this.disconnected;
    if (back) this.#disconnectedAt = null;
    switch (message.type) {
      case 'snapshot':
      case 'end':
        this.#applyGame(message.game);
        break;
      case 'move':
        this.#applyMove(message);
        break;
      case 'paused':
      case 'resumed':
        this.#setTimers(message);
        break;
      case 'presence': {
        const { connected, claimableInMs: ms } = message;
        const claimableInMs = ms === null ? null : ms + performance.now() - this.#receivedAt;
        Object.assign(this.game.seats[message.seat], { connected, claimableInMs });
        break;
      }
      case 'authenticated':
        this.#sendPending();
        break;
      case 'error':
        this.#handleError(new ApiError(message));
        break;
    }
    const { pending } = this;
    this.#changed();
    if (back && pending === this.pending) this.#sendPending();
  }

  /** @param {ApiError} error */
  #handleError(error) {
    if (isTransient(error)) {
      reconnect();
    } else {
      this.pending = this.premove = null;
      this.onError(error);
    }
  }

  /** @param {Game} game */
  #applyGame(game) {
    if (game.version < this.game.version) return;
    if (game.takebacks !== this.game.takebacks) this.pending = this.premove = null;
    // A socket's first snapshot comes before it has authenticated, so it lacks what only players see.
    this.game = {
      ...game,
      code: game.code ?? this.game.code,
      rematchGameId: game.rematchGameId ?? this.game.rematchGameId,
    };
    this.#receivedAt = performance.now();
  }

  /** @param {PauseMessage} message */
  #setTimers({ type, clocksMs, firstMoveInMs }) {
    const seats = this.game.seats.map((seat, index) => ({
      ...seat,
      clockMs: clocksMs[index],
      claimableInMs: this.remaining(seat.claimableInMs),
    }));
    this.#applyGame({ ...this.game, paused: type === 'paused', seats, firstMoveInMs });
  }

  /** @param {MoveMessage} message */
  #applyMove({ version, ply, seat: mover, move, turn, clocksMs, legalMoves, firstMoveInMs }) {
    const { game } = this;
    // Detect stale messages by version, because a takeback lowers the ply.
    if (version <= game.version) return;
    if (ply === game.ply + 1 && version === game.version + 1) {
      const seats = game.seats.map((seat, index) => ({
        ...seat,
        clockMs: clocksMs[index],
        claimableInMs: null,
        reserveMs:
          seat.reserveMs === null
            ? null
            : (clocksMs[index] ?? 0) - 1000 * (game.clock?.initialSeconds ?? 0),
      }));
      const moves = [...game.moves, move];
      const moveClocksMs = [...game.moveClocksMs, clocksMs[mover] ?? 0];
      const clockRunning = !!game.clock && turn !== null && firstMoveInMs === undefined;
      this.#applyGame({
        ...game,
        firstMoveInMs: firstMoveInMs ?? null,
        takebackOffer: null,
        clockRunning,
        version,
        ply,
        turn,
        legalMoves,
        seats,
        moves,
        moveClocksMs,
      });
    }
    if (version > this.game.version) this.#refetch();
  }

  #changed() {
    const { game } = this;
    if (this.pending?.ply !== game.ply || !this.mySeats.some((seat) => seat === game.turn)) {
      this.pending = null;
    }
    if (this.premove && (this.myTurn || this.over)) {
      if (this.myTurn && game.legalMoves.includes(this.premove)) this.#submit(this.premove);
      this.premove = null;
    }
    const expected =
      this.pending && game.legalMoves.includes(this.pending.move) ? [this.pending.move] : [];
    this.frames = framesOf(game, [...game.moves, ...expected]);
    this.onChange();
  }
}
