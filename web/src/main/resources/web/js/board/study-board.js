/** @import { Goal, Mode } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Frame } from './notation.js' */
import { joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { field, form } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { Board } from './board.js';
import { sideOf } from './geometry.js';
import { shortestPath } from './hints.js';
import { BoardInput } from './input.js';
import { pawnIcon } from './pawn.js';

/** @param {number} seat */
export const seatLabel = (seat) => t('name.seat', { seat: seat + 1 });

/** A board outside a game, on which the user moves for the seat whose turn it is. */
export class StudyBoard {
  #seats = h('div', { class: 'study-seats' });
  #description = h('p');
  #board;
  #input;
  #entry;
  #mode;
  #players;
  #setup;

  /**
   * @param {{ mode: Mode, size: number, goals: Goal[] }} setup
   * @param {(move: string) => unknown} play a typed move has not been checked
   */
  constructor({ mode, size, goals }, play) {
    this.#mode = mode;
    this.#setup = { size, goals };
    this.#players = goals.length;
    this.#board = new Board(size, goals, 0);
    this.#input = new BoardInput(this.#board, play, () => {});
    this.#entry = form(
      'entry',
      async ({ move }) => {
        await play(move);
        this.#entry.reset();
      },
      field(
        t('keyboard.move'),
        { name: 'move', dir: 'ltr', autocomplete: 'off', maxlength: 16 },
        t('keyboard.example'),
      ),
    );
  }

  /**
   * The page: the board beside a panel, or above it on a phone.
   *
   * @param {Child} status what is shown right under the board
   * @param {...Child} panel
   */
  layout(status, ...panel) {
    const keyboard = h(
      'details',
      {},
      h('summary', {}, t('keyboard.title')),
      this.#entry,
      this.#description,
      h('p', {}, t('board.keys')),
    );
    return h(
      'div',
      { class: 'study' },
      h('div', { class: 'table' }, this.#input.surface),
      h(
        'section',
        { class: 'card' },
        h('div', { class: 'prompt' }, status, this.#input.confirmation),
        h('div', { class: 'row spread' }, this.#seats, this.#input.wallHandles),
        panel,
        keyboard,
      ),
    );
  }

  /** The board as it is turned, for drawing others like it. */
  get view() {
    return { ...this.#setup, side: this.#board.projection.side };
  }

  /**
   * Shows a position with its paths and their lengths. The user cannot move in it.
   *
   * @param {Frame} frame
   * @param {string} [better]
   */
  showPaths(frame, better) {
    const { size, goals } = this.#setup;
    const distances = frame.pawns.map((pawn, seat) =>
      pawn ? shortestPath(pawn, goals[seat], frame.walls, size).length - 1 : null,
    );
    this.show(frame, [], { better, distances });
  }

  /** @param {number} seat whose side is at the bottom; call `show` afterwards */
  face(seat) {
    this.#board.turnTo(sideOf(this.#mode, this.#players, seat));
  }

  /**
   * @param {Frame} frame
   * @param {string[]} moves the legal ones; none while the user may not move
   * @param {{ better?: string, distances?: (number | null)[] }} [hints] with distances, paths are drawn
   */
  show(frame, moves, { better, distances } = {}) {
    const turn = moves.length ? { frame, seat: frame.turn, moves, premove: false } : null;
    this.#board.show(frame, { turn, better, paths: !!distances });
    this.#input.setOptions(turn);
    patch(
      this.#seats,
      frame.pawns.map((pawn, seat) => {
        const steps = distances?.[seat] ?? null;
        return (
          pawn &&
          h(
            'p',
            {},
            pawnIcon(seat),
            h('span', { class: 'visually-hidden' }, seatLabel(seat)),
            ' ',
            joinParts(
              t('seat.walls', { walls: frame.wallsLeft[seat] }),
              steps !== null && t('analysis.steps', { steps }),
            ),
          )
        );
      }),
    );
    patch(
      this.#description,
      [
        ...frame.pawns.map(
          (square, seat) => square && t('spoken.pawn', { name: seatLabel(seat), square }),
        ),
        frame.walls.length
          ? t('spoken.walls', { walls: frame.walls.join(', ') })
          : t('spoken.noWalls'),
      ]
        .filter(Boolean)
        .join(' '),
    );
  }
}
