/** @import { Game, Label, Review, ReviewedMove } from '../api/types.js' */
import { get } from '../api/client.js';
import { isTransient, url } from '../api/http.js';
import { pawnIcon } from '../board/pawn.js';
import { joined } from '../i18n/format.js';
import { errorText, isolate, number, t } from '../i18n/i18n.js';
import { chart } from '../ui/chart.js';
import { button } from '../ui/controls.js';
import { fill, h, patch } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { pause } from '../ui/timers.js';
import { leaderAfter } from './lead.js';
import { MARKS } from './move-list.js';
import { leadPlot, racePlot } from './review-plots.js';

const POLL_MS = 700;

const FAULTS = /** @type {Label[]} */ (Object.keys(MARKS));

/** The engine's opinion of a finished game: a graph, each player's faults, and better moves. */
export class ReviewPanel {
  element = h('section', { class: 'review card', hidden: true });
  /** @type {Map<number, ReviewedMove>} by ply */
  moves = new Map();
  #comment = h('p', { class: 'comment', role: 'status' });
  /** @type {ReturnType<typeof chart> | null} */
  #graph = null;
  #shown = 0;
  /** @type {(move: ReviewedMove) => string | false} */
  #leaderText = () => false;
  #goTo;

  /** @param {(ply: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async load(game, signal) {
    const progress = h('progress', { 'aria-label': t('review.working') });
    this.#present(h('p', {}, t('review.working')), progress);
    this.element.hidden = false;
    while (!signal.aborted) {
      try {
        /** @type {Review} */
        const review = await get(url`/games/${game.id}/review`);
        if (review.status === 'ready') return this.#draw(game, review.moves);
        progress.value = review.movesDone / Math.max(1, review.movesTotal);
      } catch (error) {
        if (!isTransient(error)) {
          return this.#present(h('p', { class: 'problem' }, errorText(error)));
        }
      }
      await pause(POLL_MS);
    }
  }

  /**
   * @param {number} ply the one on the board
   * @returns {string | undefined} the better move, if that one was a fault
   */
  follow(ply) {
    const played = this.moves.get(ply);
    const better = played && MARKS[played.label] && played.best;
    this.#shown = ply;
    this.#graph?.mark(ply);
    patch(
      this.#comment,
      played &&
        joined(
          isolate(played.move),
          t(`label.${played.label}`),
          !!better && t('review.better', { move: better }),
          this.#leaderText(played),
        ),
    );
    return better;
  }

  /** @param {...Node} content */
  #present(...content) {
    fill(this.element, h('h2', { class: 'unseen' }, t('review.title')), content);
  }

  /**
   * @param {Game} game
   * @param {ReviewedMove[]} moves
   */
  #draw(game, moves) {
    const duel = game.seats.length === 2;
    const { point, ...plot } = duel ? leadPlot(game, moves) : racePlot(game, moves);
    const { label } = plot;
    this.#leaderText = (move) =>
      !duel && t('review.ahead', { name: seatName(game, leaderAfter(move)) });
    this.moves = new Map(moves.map((move) => [move.ply, move]));
    this.#graph = chart({
      ...plot,
      width: game.ply,
      dots: moves
        .filter((move) => MARKS[move.label])
        .map((move) => ({
          className: move.label,
          point: point(move),
          title: t(`label.${move.label}`),
        })),
      pick: this.#goTo,
    });
    this.#present(
      h(
        'div',
        { class: 'findings' },
        h('div', {}, h('small', {}, label), this.#graph.element),
        h('div', {}, this.#comment, this.#tally(game, moves)),
      ),
    );
  }

  /**
   * A count is a button that goes to the next such fault.
   *
   * @param {Game} game
   * @param {ReviewedMove[]} moves
   */
  #tally(game, moves) {
    /** @type {(seat: number, label: Label) => Node} */
    const cell = (seat, label) => {
      const faults = moves.filter((move) => move.seat === seat && move.label === label);
      const next = () => this.#goTo((faults.find(({ ply }) => ply > this.#shown) ?? faults[0]).ply);
      return h(
        'td',
        {},
        faults.length
          ? button(number(faults.length), next, { class: label, 'data-repeats': true })
          : number(0),
      );
    };
    return h(
      'table',
      {},
      h(
        'tr',
        {},
        h('th', {}, t('leaderboard.player')),
        FAULTS.map((label) => h('th', {}, t(`label.${label}`))),
      ),
      game.seats.map((_, seat) =>
        h(
          'tr',
          {},
          h('th', { scope: 'row' }, pawnIcon(seat), h('bdi', {}, seatName(game, seat))),
          FAULTS.map((label) => cell(seat, label)),
        ),
      ),
    );
  }
}
