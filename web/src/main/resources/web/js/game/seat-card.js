/** @import { Frame } from '../board/notation.js' */
/** @import { LiveGame } from './live-game.js' */
import { GOAL_DIRECTIONS, reflect } from '../board/geometry.js';
import { pawnIcon } from '../board/pawn.js';
import { clockFace } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { fill, h, patch } from '../ui/dom.js';
import { playerLink, seatName, usernameAt } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { playSound } from '../ui/sound.js';
import { isLow, pastClockMs } from './clocks.js';
import { ratingNote } from './ratings.js';

const TENTHS_BELOW_MS = 10_000;

/** One seat: who sits there, their goal, walls and clock. */
export class SeatCard {
  #name = h('span', { class: 'seat-name', dir: 'auto' });
  #rating = h('small', { class: 'rating' });
  #away = h('small', { class: 'away' }, t('seat.away'));
  #details = h('small', { class: 'details' });
  #clock = h('span', { class: 'clock', role: 'timer', dir: 'ltr' });
  #ratedAs = '';
  #wasLow = false;
  /** @type {Frame[] | null} up to the one on the board, if that is not the latest */
  #past = null;
  #live;
  #seat;
  #signal;

  /**
   * @param {LiveGame} live
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  constructor(live, seat, signal) {
    this.#live = live;
    this.#seat = seat;
    this.#signal = signal;
    this.element = h(
      'div',
      { class: `seat seat-${seat}` },
      pawnIcon(seat),
      h('div', { class: 'seat-who' }, this.#name, this.#rating, this.#away),
      this.#details,
      live.game.clock && this.#clock,
    );
  }

  /**
   * @param {number} ply the one on the board
   * @param {number} side the board's edge at the bottom
   */
  draw(ply, side) {
    const { game, mySeats, frames, over } = this.#live;
    const frame = frames[ply];
    // A player's running clock stays in view while they look back.
    this.#past = over && ply < frames.length - 1 ? frames.slice(0, ply + 1) : null;
    const seat = this.#seat;
    const { goal, connected, botLevel } = game.seats[seat];
    const out = !frame.pawns[seat];
    const username = usernameAt(game, seat);
    const away =
      !out &&
      game.status === 'playing' &&
      !!username &&
      !botLevel &&
      !connected &&
      !mySeats.includes(seat);
    const { x, y } = reflect(GOAL_DIRECTIONS[goal], side);
    const heading = x ? (x < 0 ? 'left' : 'right') : y ? (y < 0 ? 'top' : 'bottom') : 'center';
    const walls = frame.wallsLeft[seat];
    patch(this.#name, username ? playerLink(username) : seatName(game, seat));
    patch(
      this.#details,
      h(
        'span',
        { class: 'stock', 'aria-hidden': 'true' },
        Array.from({ length: walls }, () => h('i')),
      ),
      h('span', { class: 'count', 'aria-hidden': 'true' }, number(walls)),
      h(
        'span',
        { class: 'in-words' },
        t('seat.walls', { walls }),
        t('app.separator'),
        t(out ? 'seat.left' : `goal.${heading}`),
      ),
    );
    this.#away.hidden = !away;
    this.element.classList.toggle('to-move', (this.#past ? frame.turn : game.turn) === seat);
    this.tick();
    this.element.classList.toggle('out', out);
    if (game.rated && username) this.#drawRating(username);
  }

  tick() {
    const { game, mySeats, disconnected } = this.#live;
    const ms = this.#past
      ? pastClockMs(game, this.#past, this.#seat)
      : this.#live.clockMs(this.#seat);
    if (ms === null || !game.clock) return;
    const low = isLow(ms, game.clock);
    const running = game.clockRunning && game.turn === this.#seat;
    const uncertain = running && disconnected;
    patch(
      this.#clock,
      clockFace(ms, { tenths: ms < TENTHS_BELOW_MS }),
      uncertain && t('rating.provisionalMark'),
    );
    this.#clock.classList.toggle('standing-still', uncertain || (running && game.paused));
    this.#clock.classList.toggle('low', low);
    if (low && !this.#wasLow && game.status === 'playing' && mySeats.includes(this.#seat)) {
      announce(t('clock.low'));
      playSound('low');
    }
    this.#wasLow = low;
  }

  /** @param {string} username */
  async #drawRating(username) {
    const { game } = this.#live;
    if (this.#ratedAs === game.status) return;
    this.#ratedAs = game.status;
    const note = await ratingNote(game, username, this.#signal);
    if (note && this.#ratedAs === game.status) fill(this.#rating, note);
  }
}
