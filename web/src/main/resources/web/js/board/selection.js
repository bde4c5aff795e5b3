/** @import { MoveOptions } from './hit-test.js' */
/** @import { Board } from './board.js' */
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notifications.js';
import { wallErrorCode } from './hints.js';
import { isWall, centerOf, rotated } from './notation.js';

/** The move that is previewed on the board, why it is illegal, and the bar that confirms it. */
export class Selection {
  /** @type {MoveOptions | null} */
  turn = null;
  /** @type {string | null} */
  move = null;
  /** Whether it stays until it is confirmed or cancelled. */
  awaitingConfirm = false;
  error = h('p', { class: 'objection' });
  #confirm = button('', () => this.play(), { class: 'primary' });
  #rotate = button(icon('turn'), () => this.askToConfirm(rotated(this.move ?? '')), {
    'aria-label': t('board.rotate'),
    'data-repeatable': true,
  });
  bar = h(
    'div',
    { class: 'confirmation', hidden: true },
    button(icon('close'), () => this.show(null), { 'aria-label': t('action.cancel') }),
    this.#rotate,
    this.#confirm,
  );
  #board;
  #submit;

  /**
   * @param {Board} board
   * @param {(move: string) => void} submit
   */
  constructor(board, submit) {
    this.#board = board;
    this.#submit = submit;
  }

  get legal() {
    return this.move !== null && !!this.turn?.moves.includes(this.move);
  }

  /** @param {string | null} move */
  show(move, awaitingConfirm = false) {
    this.move = move;
    this.awaitingConfirm = awaitingConfirm && move !== null;
    const { legal, turn } = this;
    const wall = move !== null && isWall(move);
    const error = wall && !legal && turn && wallErrorCode(move, turn.frame);
    this.#board.preview(move, legal);
    this.#board.element.classList.toggle('aiming', legal);
    patch(this.error, error && t(`error.${error}`));
    // The reason keeps to the half of the board that the wall is not in.
    const high = wall && this.#board.projection.toSvg(centerOf(move)).y < 0;
    this.error.classList.toggle('low', high);
    this.bar.hidden = !this.awaitingConfirm;
    this.#rotate.hidden = !wall;
    this.#confirm.disabled = !legal;
    patch(this.#confirm, move && (wall ? t('board.place') : t('board.step', { move })));
  }

  /** @param {string | null} move */
  askToConfirm(move) {
    this.show(move, true);
    if (move) announce(`${move} ${this.error.textContent}`);
  }

  play() {
    const { move, legal } = this;
    if (!move || !legal) return;
    this.show(null);
    this.#submit(move);
  }
}
