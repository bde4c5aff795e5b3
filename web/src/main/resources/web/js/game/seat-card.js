/** @import { Frame } from '../board/notation.js' */
/** @import { LiveGame } from './live-game.js' */
import { GOAL_DIRECTIONS, reflect } from '../board/geometry.js';
import { pawnIcon } from '../board/pawn.js';
import { clockFace, joined } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { fill, h, patch } from '../ui/dom.js';
import { playerLink, seatName, usernameAt } from '../ui/names.js';
import { announce } from '../ui/notices.js';
import { ratingNote } from './ratings.js';

const LOW_MS = 30_000;
/** On a short clock, low is this part of the whole instead. */
const LOW_PART = 1 / 6;
const TENTHS_BELOW_MS = 10_000;

/** One seat: who sits there, their goal, walls and clock. */
export class SeatCard {
  #name = h('span', { class: 'seat-name' });
  #rating = h('small', { class: 'rating' });
  #away = h('small', { class: 'away' }, t('seat.away'));
  #details = h('small', { class: 'details' });
  #clock = h('span', { class: 'clock', role: 'timer', dir: 'ltr' });
  #ratedAs = '';
  #wasLow = false;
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
   * @param {Frame} frame
   * @param {number} side the board's edge at the bottom
   */
  draw(frame, side) {
    const { game, mySeats } = this.#live;
    const seat = this.#seat;
    const { goal, out, connected, botLevel } = game.seats[seat];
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
      joined(t('seat.walls', { walls }), t(out ? 'seat.left' : `goal.${heading}`)),
    );
    this.#away.hidden = !away;
    this.element.classList.toggle('to-move', game.turn === seat);
    this.element.classList.toggle('out', out);
    if (game.rated && username) this.#drawRating(username);
  }

  tick() {
    const { game, mySeats } = this.#live;
    const ms = this.#live.clockMs(this.#seat);
    if (ms === null || !game.clock) return;
    const low = ms < Math.min(LOW_MS, game.clock.initialSeconds * 1000 * LOW_PART);
    patch(this.#clock, clockFace(ms, { tenths: ms < TENTHS_BELOW_MS }));
    this.#clock.classList.toggle('low', low);
    if (low && !this.#wasLow && game.status === 'playing' && mySeats.includes(this.#seat)) {
      announce(t('clock.low'));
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
