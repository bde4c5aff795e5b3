/** @import { Turn } from './aim.js' */
/** @import { Board } from './board.js' */
import { t } from '../i18n/i18n.js';
import { recall } from '../storage.js';
import { h } from '../ui/dom.js';
import { aimAt, aimWithKey, draggedWall, orientation, squareNear } from './aim.js';
import { isWall, middleOf, wallNear } from './notation.js';
import { Selection } from './selection.js';

/** A pointer that goes further than this, in pixels, is dragging. */
const DRAG_PX = 10;
/** A preview that appears under a resting mouse must have been seen before a click plays it. */
const NOTICE_MS = 300;

/**
 * A pointer that is down.
 *
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {string | null} ready the move that a click there would have played when it went down
 * @property {'pawn' | 'lying' | 'standing' | null} carries what a drag moves; null until it is known
 * @property {boolean} dragged
 */

/** @param {PointerEvent} event */
const isFinger = (event) => event.pointerType !== 'mouse';

/**
 * Turns mouse, touch and keys into moves. A mouse previews by hovering, and a click plays what was
 * previewed. A finger's wall, its doubtful step and any key's move are held until confirmed.
 */
export class BoardInput {
  /** @type {Press | null} */
  #press = null;
  /** @type {PointerEvent | null} the mouse, while it is over the board */
  #mouse = null;
  #playableAt = 0;
  #board;
  #selection;
  #cancel;

  /**
   * @param {Board} board
   * @param {(move: string) => void} play also called out of turn, for a premove
   * @param {() => void} cancel drops a premove
   */
  constructor(board, play, cancel) {
    this.#board = board;
    this.#cancel = cancel;
    this.#selection = new Selection(board, play);
    this.confirmation = this.#selection.bar;
    this.surface = h(
      'div',
      {
        class: 'surface',
        tabindex: 0,
        role: 'application',
        'aria-label': `${t('board.label')}. ${t('board.keys')}`,
        ...this.#dragging(null),
        // WebKit also sends this between the release of a button and its click.
        onpointerleave: () => this.#press || this.#hover(null),
        onclick: () => this.#click(),
        onkeydown: (event) => this.#key(event),
      },
      board.element,
      this.#selection.objection,
    );
    this.stock = h('div', { class: 'handles' }, this.#handle('lying'), this.#handle('standing'));
  }

  /** @param {Turn | null} turn null while the user may choose nothing */
  offer(turn) {
    const selection = this.#selection;
    const changed = JSON.stringify(turn) !== JSON.stringify(selection.turn);
    selection.turn = turn;
    const wallsAtHand = !!turn && !turn.premove && turn.frame.wallsLeft[turn.seat] > 0;
    this.stock.querySelectorAll('button').forEach((handle) => (handle.disabled = !wallsAtHand));
    this.surface.classList.toggle('in-play', !!turn);
    // A held step stays through the opponent's move, since the finger may be on its way to confirm.
    if (!changed || (selection.held && selection.legal && !isWall(selection.move ?? ''))) {
      selection.show(selection.move, selection.held);
      return;
    }
    if (this.#press && this.#press.carries !== 'pawn' && this.#press.dragged) this.#press = null;
    selection.show(this.#mouse && (this.#aim(this.#mouse)?.move ?? null));
    this.#playableAt = performance.now() + NOTICE_MS;
  }

  /**
   * A wall of the stock, to drag onto the board. A tap puts it beside the pawn.
   *
   * @param {'lying' | 'standing'} way
   */
  #handle(way) {
    const take = () => {
      const { turn } = this.#selection;
      const { size, side } = this.#board.projection;
      if (turn && !this.#takePress()?.dragged) {
        const pawn = middleOf(turn.frame.pawns[turn.seat] ?? '');
        this.#selection.hold(wallNear(pawn, orientation(way === 'lying', side), size));
        this.surface.focus({ preventScroll: true });
      }
    };
    const label = { 'aria-label': t(`board.${way}`), title: t(`board.${way}`) };
    return h('button', { class: way, ...label, ...this.#dragging(way), onclick: take }, h('i'));
  }

  /** @param {Press['carries']} carries */
  #dragging(carries) {
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#down(event, carries),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#move(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#up(event),
      onpointercancel: () => this.#takePress()?.dragged && this.#selection.show(null),
    };
  }

  /** @param {PointerEvent} event */
  #aim(event) {
    const { turn } = this.#selection;
    const { size } = this.#board.projection;
    return turn && aimAt(this.#board.locate(event), turn, size, isFinger(event));
  }

  /** @param {PointerEvent} event */
  #squareUnder(event) {
    return squareNear(this.#board.locate(event), this.#board.projection.size);
  }

  /**
   * @param {PointerEvent} event
   * @param {Press['carries']} carries
   */
  #down(event, carries) {
    const { turn, move: shown } = this.#selection;
    this.#press = null;
    if (!turn || !event.isPrimary || event.button !== 0) return;
    const aimed = this.#aim(event)?.move ?? null;
    const seen = aimed === shown && performance.now() >= this.#playableAt;
    const wall = aimed !== null && isWall(aimed);
    const onPawn = !wall && this.#squareUnder(event) === turn.frame.pawns[turn.seat];
    const ready = wall && !seen ? null : aimed;
    this.#press = { event, ready, carries: carries ?? (onPawn ? 'pawn' : null), dragged: false };
    if (event.currentTarget instanceof Element) {
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const { turn } = this.#selection;
    if (!event.buttons && !isFinger(event)) {
      this.#hover(event.currentTarget === this.surface ? event : null);
    }
    if (!turn || !event.buttons || press?.event.pointerId !== event.pointerId) return;
    const dx = Math.abs(event.clientX - press.event.clientX);
    const dy = Math.abs(event.clientY - press.event.clientY);
    press.dragged ||= Math.hypot(dx, dy) > DRAG_PX;
    if (!press.dragged) return;
    press.carries ??= dx >= dy ? 'lying' : 'standing';
    if (press.carries === 'pawn') {
      const square = this.#squareUnder(event);
      this.#selection.show(square && turn.moves.includes(square) ? square : null);
    } else if (!turn.premove) {
      const [point, lying] = [this.#board.locate(event), press.carries === 'lying'];
      this.#selection.show(draggedWall(point, lying, this.#board.projection, isFinger(event)));
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press?.dragged || press.event.pointerId !== event.pointerId) return;
    // Any other drag may have been an attempt to scroll.
    if (press.carries === 'pawn' && !recall('confirmSteps')) this.#selection.play();
    else this.#selection.hold(this.#selection.move);
  }

  /** @param {PointerEvent | null} mouse */
  #hover(mouse) {
    this.#mouse = mouse;
    const move = mouse && (this.#aim(mouse)?.move ?? null);
    if (this.#selection.held || move === this.#selection.move) return;
    this.#selection.show(move);
    this.#playableAt = 0;
  }

  /** A click's own place is no use: browsers move a finger's towards what looks clickable. */
  #click() {
    const press = this.#takePress();
    if (!press || press.dragged) return;
    const selection = this.#selection;
    const aim = this.#aim(press.event);
    const wall = !!aim && isWall(aim.move);
    const again = selection.held && aim?.move === selection.move;
    this.#cancel();
    if (!aim || (!wall && aim.move !== press.ready)) {
      selection.show(null);
    } else if (wall) {
      if (aim.sure && aim.move === press.ready && aim.move === selection.move) selection.play();
      else if (aim.sure) selection.show(aim.move);
      else selection.hold(aim.move);
    } else if (selection.held && isWall(selection.move ?? '')) {
      // They may have been adjusting the wall, so this only puts it away.
      selection.show(null);
    } else if (aim.sure && (again || !recall('confirmSteps'))) {
      selection.show(aim.move);
      selection.play();
    } else {
      selection.hold(aim.move);
    }
  }

  #takePress() {
    const press = this.#press;
    this.#press = null;
    return press;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { turn, move: chosen, held } = this.#selection;
    if (!turn || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      if (held) this.#selection.play();
    } else {
      const move = aimWithKey(event, held ? chosen : null, turn, this.#board.projection);
      if (move === undefined) return;
      this.#cancel();
      this.#selection.hold(move);
    }
    event.preventDefault();
  }
}
