/** @import { Label } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
import { PASS } from '../board/notation.js';
import { number, t } from '../i18n/i18n.js';
import { setChildren, h } from '../ui/dom.js';

/** @type {Partial<Record<Label, string>>} */
export const MARKS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The moves, a row for each round and a column for each seat. */
export class MoveList {
  /** @type {HTMLElement[]} */
  #buttons = [];
  #drawnKey = '';
  #current = -1;
  #goTo;

  /**
   * @param {number} players
   * @param {(ply: number) => void} goTo
   */
  constructor(players, goTo) {
    this.#goTo = goTo;
    this.element = h('div', {
      class: 'moves',
      role: 'group',
      dir: 'ltr',
      'aria-label': t('moves.label'),
    });
    this.element.style.setProperty('--players', String(players));
  }

  /**
   * @param {Frame[]} frames
   * @param {number} current the ply on the board
   * @param {(ply: number) => Label | undefined} labelOf
   */
  draw(frames, current, labelOf) {
    const moves = frames.flatMap(({ last }, ply) =>
      last ? [{ ...last, ply, label: labelOf(ply) }] : [],
    );
    const key = JSON.stringify(moves);
    if (key === this.#drawnKey && current === this.#current) return;
    if (key !== this.#drawnKey) this.#build(moves);
    this.#drawnKey = key;
    this.#current = current;
    this.#buttons.forEach((button, index) => {
      button.setAttribute('aria-current', String(index + 1 === current));
      button.tabIndex = index + 1 === Math.max(1, current) ? 0 : -1;
    });
    const shown = this.#buttons[current - 1];
    requestAnimationFrame(
      () => (this.element.scrollTop = (shown?.offsetTop ?? 0) - this.element.clientHeight / 2),
    );
  }

  /** @param {{ seat: number, move: string, ply: number, label?: Label }[]} moves */
  #build(moves) {
    let round = 0;
    this.#buttons = moves.map(({ seat, move, ply, label }) => {
      const text = (move === PASS ? t('moves.pass') : move) + ((label && MARKS[label]) ?? '');
      const button = h(
        'button',
        { type: 'button', class: label, onclick: () => this.#goTo(ply) },
        text,
      );
      button.style.gridColumn = String(seat + 2);
      return button;
    });
    setChildren(
      this.element,
      moves.flatMap(({ seat }, index) => [
        (index === 0 || seat <= moves[index - 1].seat) && h('small', {}, number(++round)),
        this.#buttons[index],
      ]),
    );
  }
}
