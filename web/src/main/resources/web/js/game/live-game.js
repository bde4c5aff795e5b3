/** @import { Game, Message, MoveMessage, PauseMessage } from '../api/types.js' */
import { call } from '../api/client.js';
import { ApiError, isTransient, url } from '../api/http.js';
import { endedSession, me } from '../api/session.js';
import { GameSocket } from '../api/socket.js';
import { liveClockMs } from './clocks.js';
import { framesOf } from './frames.js';

/** A move unanswered for this long went into a dead connection, and is sent on a new one. */
const ANSWER_MS = 3000;
/** A move unanswered for this long is shown as not sent. */
const DOUBT_MS = 1000;

/** A game as the server last told it, and the user's move on its way there. */
export class LiveGame {
  /** @type {{ move: string, ply: number, takebacks: number } | null} */
  pending = null;
  /** @type {string | null} a step to play as soon as it is the user's turn */
  premove = null;
  onChange = () => {};
  /** @type {(error: ApiError) => void} */
  onRefusal = () => {};
  /** @type {number | null} when the connection was lost */
  #lostAt = null;
  #playedAt = 0;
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
        this.#lostAt ??= performance.now();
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

  /** The user's one seat, while it is still in play and waits for another's move. */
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
    return this.#lostAt !== null;
  }

  /** Whether the user has made a move that the server may not have. */
  get unsent() {
    return !!this.pending && (this.disconnected || performance.now() - this.#playedAt > DOUBT_MS);
  }

  /** Without a connection nobody knows whether the timers run, so they are shown standing. */
  get #elapsedMs() {
    return this.game.paused ? 0 : Math.max(0, (this.#lostAt ?? performance.now()) - this.#readAt);
  }

  /** @param {number | null} ms one of the game's running timers, as it was told */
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
    this.#lostAt = null;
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
      this.pending = this.premove = null;
      this.onRefusal(error);
    }
  }

  /** @param {Game} game */
  #adopt(game) {
    if (game.version < this.game.version) return;
    if (game.takebacks !== this.game.takebacks) this.pending = this.premove = null;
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
  #advance({ version, ply, seat: mover, move, turn, clocksMs, legalMoves }) {
    const { game } = this;
    // After a takeback, only its version shows that a message is old.
    if (version <= game.version) return;
    if (ply === game.ply + 1 && version === game.version + 1) {
      const seats = game.seats.map((seat, index) => ({
        ...seat,
        clockMs: clocksMs[index],
        claimableInMs: null,
      }));
      const moves = [...game.moves, move];
      const moveClocksMs = [...game.moveClocksMs, clocksMs[mover] ?? 0];
      const lapsed = { firstMoveInMs: null, takebackOffer: null };
      this.#adopt({
        ...game,
        ...lapsed,
        version,
        ply,
        turn,
        legalMoves,
        seats,
        moves,
        moveClocksMs,
      });
    }
    // A move does not say whether the clocks have started, or how long the next seat may wait.
    if (version > this.game.version || (game.clock && !game.clockRunning)) this.#reread();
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
