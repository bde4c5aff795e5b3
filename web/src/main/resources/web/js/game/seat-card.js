/** @import { Frame } from '../board/notation.js' */
/** @import { LiveGame } from './live-game.js' */
import { isDaily } from '../api/pace.js';
import { GOAL_DIRECTIONS, reflect } from '../board/geometry.js';
import { pawnIcon } from '../board/pawn.js';
import { clockText, durationParts, ratingText, signed } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { playerLink, seatName, usernameAt } from '../ui/names.js';
import { announce } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';
import { dailyClock, isLow, pastClockMs } from './clocks.js';

const TENTHS_BELOW_MS = 10_000;

/** One seat: who sits there, their goal, walls and clock. */
export class SeatCard {
  #name = h('span', { class: 'seat-name', dir: 'auto' });
  #rating = h('small', { class: 'rating' });
  #offline = h('small', { class: 'offline' }, t('seat.away'));
  #details = h('small', { class: 'details' });
  #clock = h('span', { class: 'clock', role: 'timer', dir: 'ltr' });

  #wasLow = false;
  /** @type {Frame[] | null} the frames up to the one shown, when replaying a finished game */
  #past = null;
  #live;
  #seat;

  /**
   * @param {LiveGame} live
   * @param {number} seat
   */
  constructor(live, seat) {
    this.#live = live;
    this.#seat = seat;

    this.element = h(
      'div',
      { class: `seat seat-${seat}${isDaily(live.game) ? ' daily-seat' : ''}` },
      pawnIcon(seat),
      h('div', { class: 'seat-who' }, this.#name, this.#rating, this.#offline),
      this.#details,
      live.game.clock && this.#clock,
    );
  }

  /**
   * @param {number} ply the ply shown on the board
   * @param {number} side the board's edge at the bottom
   */
  draw(ply, side) {
    const { game, mySeats, frames, over } = this.#live;
    const frame = frames[ply];
    // During play, keep showing the live clocks while the user browses earlier moves.
    this.#past = over && ply < frames.length - 1 ? frames.slice(0, ply + 1) : null;
    const seat = this.#seat;
    const { goal, connected, botLevel } = game.seats[seat];
    const out = !frame.pawns[seat];
    const username = usernameAt(game, seat);
    const offline =
      !isDaily(game) &&
      !out &&
      game.status === 'playing' &&
      !!username &&
      !botLevel &&
      !connected &&
      !mySeats.includes(seat);
    const { x, y } = reflect(GOAL_DIRECTIONS[goal], side);
    const heading = x ? (x < 0 ? 'left' : 'right') : y ? (y < 0 ? 'top' : 'bottom') : 'center';
    const walls = frame.wallsLeft[seat];
    patch(
      this.#name,
      username
        ? playerLink(username, game.seats[seat].guest, game.seats[seat].bot)
        : seatName(game, seat),
    );
    patch(
      this.#details,
      h(
        'span',
        { class: 'walls-left', 'aria-hidden': 'true' },
        Array.from({ length: walls }, () => h('i')),
      ),
      h('span', { class: 'count', 'aria-hidden': 'true' }, number(walls)),
      h(
        'span',
        { class: 'details-text' },
        t('seat.walls', { walls }),
        t('app.separator'),
        t(out ? 'seat.left' : `goal.${heading}`),
      ),
    );
    this.#offline.hidden = !offline;
    this.element.classList.toggle('to-move', (this.#past ? frame.turn : game.turn) === seat);
    this.tick();
    this.element.classList.toggle('out', out);
    if (game.seats.length === 2 && username) this.#drawRating();
  }

  tick() {
    const { game, mySeats, disconnected } = this.#live;
    const ms = this.#past
      ? pastClockMs(game, this.#past, this.#seat)
      : this.#live.clockMs(this.#seat);
    if (ms === null || !game.clock) return;
    if (isDaily(game)) {
      this.#drawDailyClock(ms);
      return;
    }
    const low = isLow(ms, game.clock);
    const running = game.clockRunning && game.turn === this.#seat;
    const uncertain = running && disconnected;
    patch(
      this.#clock,
      clockText(ms, { tenths: ms < TENTHS_BELOW_MS }),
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

  /** @param {number} ms */
  #drawDailyClock(ms) {
    const { game } = this.#live;
    const { moveMs, reserveMs } = dailyClock(
      game,
      this.#seat,
      ms,
      this.#live.remaining(game.firstMoveInMs),
    );
    const inReserve = moveMs <= 0 && game.clockRunning;
    const [large, small] = durationParts(inReserve ? reserveMs : moveMs);
    this.#clock.hidden = game.seats[this.#seat].reserveMs === null;
    this.#clock.dir = 'auto';
    this.#clock.classList.add('daily');
    this.#clock.classList.toggle('low', inReserve);
    patch(
      this.#clock,
      h('span', {}, large, small && h('span', { class: 'smaller-unit' }, ' ', small)),
      h(
        'small',
        {},
        inReserve
          ? t('clock.inReserve')
          : t('clock.reserve', { time: durationParts(reserveMs)[0] }),
      ),
    );
  }

  #drawRating() {
    const { rating, provisional, ratingChange: change } = this.#live.game.seats[this.#seat];
    if (rating === null) return;
    patch(
      this.#rating,
      change === null
        ? ratingText(rating, !!provisional)
        : [number(rating), ' ', h('b', { class: change < 0 ? 'lost' : 'won' }, signed(change))],
    );
  }
}
