/** @import { Turn } from './aim.js' */
/** @import { Board } from './board.js' */
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { announce } from '../ui/notices.js';
import { wallObjection } from './advice.js';
import { aimAt, aimWithKey } from './aim.js';
import { isWall, middleOf, rotated } from './notation.js';

/**
 * Turns mouse, touch and keys on a board into moves. A mouse previews by hovering, and a click
 * plays. A finger's wall and any key's move are held until they are confirmed.
 */
export class BoardInput {
  /** @type {Turn | null} */
  #turn = null;
  /** @type {string | null} */
  #chosen = null;
  #held = false;
  /** @type {PointerEvent | null} */
  #press = null;
  #objection = h('p', { class: 'objection' });
  #confirm = button(t('board.place'), () => this.#playChosen(), { class: 'primary' });
  #buttons = h(
    'div',
    { class: 'row', hidden: true },
    button(icon('close'), () => this.#choose(null), { 'aria-label': t('action.cancel') }),
    button([icon('turn'), t('board.rotate')], () => this.#hold(rotated(this.#chosen ?? ''))),
    this.#confirm,
  );
  #board;
  #play;

  /**
   * @param {Board} board
   * @param {(move: string) => void} play
   */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
    this.surface = h(
      'div',
      {
        class: 'surface',
        tabindex: 0,
        role: 'application',
        'aria-label': `${t('board.label')}. ${t('board.keys')}`,
        onpointermove: (event) => this.#hover(event),
        onpointerleave: () => this.#held || this.#choose(null),
        // A click's own place is no use: browsers move a finger's towards what looks clickable.
        onpointerdown: (event) => (this.#press = event),
        onclick: () => this.#click(),
        onkeydown: (event) => this.#key(event),
      },
      board.element,
      this.#objection,
    );
    this.confirmation = h('div', { class: 'confirmation' }, this.#buttons);
  }

  /** @param {Turn | null} turn null while the user may not move */
  offer(turn) {
    const same = turn && turn.legalMoves.join() === this.#turn?.legalMoves.join();
    this.#turn = turn;
    this.#choose(same ? this.#chosen : null, this.#held);
  }

  /** @param {PointerEvent} event */
  #aim(event) {
    const { size } = this.#board.projection;
    return (
      this.#turn &&
      aimAt(this.#board.locate(event), this.#turn, size, event.pointerType !== 'mouse')
    );
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType === 'mouse') this.#choose(this.#aim(event));
  }

  #click() {
    const press = this.#press;
    this.#press = null;
    if (!press) return;
    const move = this.#aim(press);
    const finger = press.pointerType !== 'mouse';
    if (finger && move && isWall(move)) {
      this.#hold(move);
    } else if (finger && this.#held) {
      // They may have been adjusting the wall, so this tap only puts it away.
      this.#choose(null);
    } else {
      this.#choose(move);
      this.#playChosen();
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#turn || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      this.#playChosen();
    } else {
      const move = aimWithKey(event, this.#chosen, this.#turn, this.#board.projection);
      if (move === undefined) return;
      this.#hold(move);
    }
    event.preventDefault();
  }

  /** @param {string | null} move */
  #hold(move) {
    this.#choose(move, true);
    if (move) announce(`${move} ${this.#objection.textContent}`);
  }

  /** @param {string | null} move */
  #choose(move, held = false) {
    this.#chosen = move;
    this.#held = held && move !== null;
    const legal = this.#isLegal(move);
    const objection = move && !legal && this.#turn && wallObjection(move, this.#turn.frame);
    this.#board.preview(move, legal);
    patch(this.#objection, objection && t(`error.${objection}`));
    // The reason keeps to the half of the board that the wall is not in.
    this.#objection.classList.toggle(
      'low',
      !!move && this.#board.projection.toPicture(middleOf(move)).y < 0,
    );
    this.surface.classList.toggle('aiming', legal);
    this.#buttons.hidden = !(this.#held && move && isWall(move));
    this.#confirm.disabled = !legal;
  }

  /** @param {string | null} move */
  #isLegal(move) {
    return move !== null && !!this.#turn?.legalMoves.includes(move);
  }

  #playChosen() {
    const move = this.#chosen;
    if (!move || !this.#isLegal(move)) return;
    this.#choose(null);
    this.#play(move);
  }
}
