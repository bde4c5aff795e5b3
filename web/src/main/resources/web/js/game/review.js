/** @import { Game, Label, Review, ReviewedMove } from '../api/types.js' */

import { get } from '../api/client.js';
import { isTransient, url } from '../api/http.js';
import { pawnIcon } from '../board/pawn.js';
import { ownSeat, seatsToRetry } from '../coach/own-mistakes.js';
import { joinParts } from '../i18n/format.js';
import { errorText, isolate, number, t } from '../i18n/i18n.js';
import { chart } from '../ui/chart.js';
import { button } from '../ui/controls.js';
import { setChildren, h, patch } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { sleep } from '../ui/timers.js';
import { leaderAfter } from './lead.js';
import { MARKS } from './move-list.js';
import { leadPlot, racePlot } from './review-plots.js';

const POLL_MS = 700;

const MISTAKE_LABELS = /** @type {Label[]} */ (Object.keys(MARKS));

/** The engine's review of a finished game: a graph, each player's mistakes, and better moves. */
export class ReviewPanel {
  element = h('section', { class: 'review card', hidden: true });
  /** @type {Map<number, ReviewedMove>} by ply */
  moves = new Map();
  #comment = h('p', { class: 'comment', role: 'status' });
  /** @type {ReturnType<typeof chart> | null} */
  #graph = null;
  #shown = 0;
  #coach = h('div', { role: 'status' });
  /** @type {(move: ReviewedMove, side: number) => HTMLElement | null} */
  #explain = () => null;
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
    this.#render(h('p', {}, t('review.working')), progress);
    this.element.hidden = false;
    while (!signal.aborted) {
      try {
        /** @type {Review} */
        const review = await get(url`/games/${game.id}/review`);
        if (review.status === 'ready') {
          this.#explain = (await import('../coach/game-coach.js')).coachOf(game);
          return this.#draw(game, review.moves);
        }
        progress.value = review.movesDone / Math.max(1, review.movesTotal);
      } catch (error) {
        if (!isTransient(error)) {
          return this.#render(h('p', { class: 'problem' }, errorText(error)));
        }
      }
      await sleep(POLL_MS);
    }
  }

  /**
   * @param {number} ply the ply shown on the board
   * @param {number} side the board's edge at the bottom
   * @returns {string | undefined} the better move, if the move played was a mistake
   */
  showPly(ply, side) {
    const played = this.moves.get(ply);
    const better = played && MARKS[played.label] && played.best;
    this.#shown = ply;
    this.#graph?.mark(ply);
    patch(
      this.#comment,
      played &&
        joinParts(
          isolate(played.move),
          t(`label.${played.label}`),
          !!better && t('review.better', { move: better }),
          this.#leaderText(played),
        ),
    );
    patch(this.#coach, played && this.#explain(played, side));
    return better;
  }

  /** @param {...Node} content */
  #render(...content) {
    setChildren(this.element, h('h2', { class: 'visually-hidden' }, t('review.title')), content);
  }

  /**
   * @param {Game} game
   * @param {ReviewedMove[]} moves
   */
  #draw(game, moves) {
    const twoPlayers = game.seats.length === 2;
    const { point, ...plot } = twoPlayers ? leadPlot(game, moves) : racePlot(game, moves);
    const { label } = plot;
    this.#leaderText = (move) =>
      !twoPlayers && t('review.ahead', { name: seatName(game, leaderAfter(move)) });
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
    this.#render(
      h('div', { class: 'review-head' }, this.#comment, this.#nextMistakeButton(game, moves)),
      this.#coach,
      h(
        'div',
        { class: 'review-body' },
        h('div', {}, h('small', {}, label), this.#graph.element),
        h(
          'div',
          {},
          this.#mistakeTable(game, moves),
          h('div', { class: 'row' }, retryLinks(game, moves)),
        ),
      ),
    );
  }

  /**
   * It goes through the user's own mistakes, or everyone's if they made none.
   *
   * @param {Game} game
   * @param {ReviewedMove[]} moves
   */
  #nextMistakeButton(game, moves) {
    const all = moves.filter(({ explanation }) => explanation);
    const own = all.filter(({ seat }) => seat === ownSeat(game));
    return (
      all.length > 0 &&
      button(t('retry.next'), () => this.#goToNext(own.length ? own : all), {
        class: 'primary',
        'data-repeatable': true,
      })
    );
  }

  /** @param {ReviewedMove[]} moves */
  #goToNext(moves) {
    this.#goTo((moves.find(({ ply }) => ply > this.#shown) ?? moves[0]).ply);
  }

  /**
   * Counts each player's mistakes by label. Clicking a count jumps to the next such move.
   *
   * @param {Game} game
   * @param {ReviewedMove[]} moves
   */
  #mistakeTable(game, moves) {
    /** @type {(seat: number, label: Label) => Node} */
    const cell = (seat, label) => {
      const mistakes = moves.filter((move) => move.seat === seat && move.label === label);
      const next = () => this.#goToNext(mistakes);
      return h(
        'td',
        {},
        mistakes.length
          ? button(number(mistakes.length), next, { class: label, 'data-repeatable': true })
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
        MISTAKE_LABELS.map((label) => h('th', {}, t(`label.${label}`))),
      ),
      game.seats.map((_, seat) =>
        h(
          'tr',
          {},
          h('th', { scope: 'row' }, pawnIcon(seat), h('bdi', {}, seatName(game, seat))),
          MISTAKE_LABELS.map((label) => cell(seat, label)),
        ),
      ),
    );
  }
}

/**
 * @param {Game} game
 * @param {ReviewedMove[]} moves
 */
const retryLinks = (game, moves) =>
  seatsToRetry(game, moves).map((seat) =>
    h(
      'a',
      { class: 'button retry', href: url`/game/${game.id}/retry#${String(seat)}` },
      seat === ownSeat(game) ? t('retry.title') : t('retry.of', { name: seatName(game, seat) }),
    ),
  );
