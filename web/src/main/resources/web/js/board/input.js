/** @import { MoveOptions } from './hit-test.js' */
/** @import { Board } from './board.js' */
import { t } from '../i18n/i18n.js';
import { readStored } from '../storage.js';
import { h } from '../ui/dom.js';
import { expectSecondTap } from '../ui/double-click.js';
import { draggedWall, moveAtPoint, moveForKey, orientation, squareNear } from './hit-test.js';
import { centerOf, isWall, wallNear } from './notation.js';
import { PreviewTimer } from './preview-timer.js';
import { Selection } from './selection.js';

/** A press that moves further than this is a drag. */
const DRAG_PX = 10;

/**
 * The state of a pointer between pointerdown and click.
 *
 * @typedef {object} Press
 * @property {PointerEvent} event
 * @property {string | null} clickMove the move that a click would have played at pointerdown
 * @property {'pawn' | 'lying' | 'standing' | null} dragItem what is dragged; null until known
 * @property {boolean} dragged
 */

/** @param {PointerEvent} event */
const isTouch = (event) => event.pointerType !== 'mouse';

/**
 * Turns mouse, touch and keys into moves. A mouse previews by hovering, and a click plays what was
 * previewed. Walls placed by touch, ambiguous taps and keyboard moves wait for confirmation.
 */
export class BoardInput {
  /** @type {Press | null} */
  #press = null;
  /** @type {PointerEvent | null} the mouse, while it is over the board */
  #mouse = null;
  #preview;
  #board;
  #selection;
  #cancel;
  #confirmsAll;

  /**
   * @param {Board} board
   * @param {(move: string) => void} play also called out of turn, for a premove
   * @param {() => void} cancel cancels the premove
   * @param {boolean} [confirmsAll] whether every move waits for confirmation
   */
  constructor(board, play, cancel, confirmsAll = false) {
    this.#confirmsAll = confirmsAll;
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
        ...this.#dragListeners(null),
        // WebKit also sends this between the release of a button and its click.
        onpointerleave: () => this.#press || this.#hover(null),
        onclick: () => this.#click(),
        onkeydown: (event) => this.#key(event),
      },
      board.element,
      this.#selection.error,
    );
    this.#preview = new PreviewTimer(this.surface);
    this.wallHandles = h(
      'div',
      { class: 'handles' },
      this.#handle('lying'),
      this.#handle('standing'),
    );
  }

  get #confirmsSteps() {
    return this.#confirmsAll || !!readStored('confirmSteps');
  }

  /** @param {MoveOptions | null} turn null while the user may choose nothing */
  setOptions(turn) {
    const selection = this.#selection;
    const changed = JSON.stringify(turn) !== JSON.stringify(selection.turn);
    selection.turn = turn;
    const canPlaceWall = !!turn && !turn.premove && turn.frame.wallsLeft[turn.seat] > 0;
    this.wallHandles
      .querySelectorAll('button')
      .forEach((handle) => (handle.disabled = !canPlaceWall));
    this.surface.classList.toggle('in-play', !!turn);
    // Keep an unconfirmed step when the opponent moves: the user may be about to confirm it.
    if (
      !changed ||
      (selection.awaitingConfirm && selection.legal && !isWall(selection.move ?? ''))
    ) {
      selection.show(selection.move, selection.awaitingConfirm);
      return;
    }
    if (this.#press && this.#press.dragItem !== 'pawn' && this.#press.dragged) this.#press = null;
    selection.show(this.#mouse && (this.#target(this.#mouse)?.move ?? null));
    this.#preview.restart('newTurn');
  }

  /**
   * A button from which to drag a wall onto the board. A tap previews the wall beside the pawn.
   *
   * @param {'lying' | 'standing'} direction
   */
  #handle(direction) {
    const previewWall = () => {
      const { turn } = this.#selection;
      const { size, side } = this.#board.projection;
      if (turn && !this.#takePress()?.dragged) {
        const pawn = centerOf(turn.frame.pawns[turn.seat] ?? '');
        this.#selection.askToConfirm(
          wallNear(pawn, orientation(direction === 'lying', side), size),
        );
        this.surface.focus({ preventScroll: true });
      }
    };
    const label = { 'aria-label': t(`board.${direction}`), title: t(`board.${direction}`) };
    return h(
      'button',
      { class: direction, ...label, ...this.#dragListeners(direction), onclick: previewWall },
      h('i'),
    );
  }

  /** @param {Press['dragItem']} dragItem */
  #dragListeners(dragItem) {
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#down(event, dragItem),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#move(event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#up(event),
      onpointercancel: () => this.#takePress()?.dragged && this.#selection.show(null),
    };
  }

  /** @param {PointerEvent} event */
  #target(event) {
    const { turn } = this.#selection;
    const { size } = this.#board.projection;
    return turn && moveAtPoint(this.#board.locate(event), turn, size, isTouch(event));
  }

  /** @param {PointerEvent} event */
  #squareUnder(event) {
    return squareNear(this.#board.locate(event), this.#board.projection.size);
  }

  /**
   * @param {PointerEvent} event
   * @param {Press['dragItem']} dragItem
   */
  #down(event, dragItem) {
    const { turn, move: shown } = this.#selection;
    this.#press = null;
    if (!turn || !event.isPrimary || event.button !== 0) return;
    const targetMove = this.#target(event)?.move ?? null;
    const seen = targetMove === shown && this.#preview.seen;
    const wall = targetMove !== null && isWall(targetMove);
    const onPawn = !wall && this.#squareUnder(event) === turn.frame.pawns[turn.seat];
    const clickMove = wall && !seen ? null : targetMove;
    this.#press = {
      event,
      clickMove,
      dragItem: dragItem ?? (onPawn ? 'pawn' : null),
      dragged: false,
    };
    if (event.currentTarget instanceof Element) {
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const { turn } = this.#selection;
    if (!event.buttons && !isTouch(event)) {
      this.#hover(event.currentTarget === this.surface ? event : null);
    }
    if (!turn || !event.buttons || press?.event.pointerId !== event.pointerId) return;
    const dx = Math.abs(event.clientX - press.event.clientX);
    const dy = Math.abs(event.clientY - press.event.clientY);
    press.dragged ||= Math.hypot(dx, dy) > DRAG_PX;
    if (!press.dragged) return;
    press.dragItem ??= dx >= dy ? 'lying' : 'standing';
    if (press.dragItem === 'pawn') {
      const square = this.#squareUnder(event);
      this.#selection.show(square && turn.moves.includes(square) ? square : null);
    } else if (!turn.premove) {
      const [point, horizontal] = [this.#board.locate(event), press.dragItem === 'lying'];
      this.#selection.show(draggedWall(point, horizontal, this.#board.projection, isTouch(event)));
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press?.dragged || press.event.pointerId !== event.pointerId) return;
    // Only a pawn drag plays at once: any other drag may have been an attempt to scroll.
    if (press.dragItem === 'pawn' && !this.#confirmsSteps) this.#selection.play();
    else this.#selection.askToConfirm(this.#selection.move);
  }

  /** @param {PointerEvent | null} mouse */
  #hover(mouse) {
    this.#mouse = mouse;
    const move = mouse && (this.#target(mouse)?.move ?? null);
    if (this.#selection.awaitingConfirm || move === this.#selection.move) return;
    this.#preview.restart(
      isWall(this.#selection.move ?? '') || !this.#selection.move ? 'hover' : 'overshoot',
    );
    this.#selection.show(move);
  }

  /**
   * Uses the pointerdown position, because browsers shift a tap's click towards clickable elements.
   */
  #click() {
    const press = this.#takePress();
    if (!press || press.dragged) return;
    const selection = this.#selection;
    const target = this.#target(press.event);
    const wall = !!target && isWall(target.move);
    const again = selection.awaitingConfirm && target?.move === selection.move;
    this.#cancel();
    if (!target || (!wall && target.move !== press.clickMove)) {
      selection.show(null);
    } else if (wall && this.#confirmsAll && !again) {
      selection.askToConfirm(target.move);
    } else if (wall) {
      if (target.certain && target.move === press.clickMove && target.move === selection.move) {
        selection.play();
      } else if (target.certain) selection.show(target.move);
      else selection.askToConfirm(target.move);
    } else if (selection.awaitingConfirm && isWall(selection.move ?? '')) {
      // The user may have meant to adjust the unconfirmed wall, so only clear it.
      selection.show(null);
    } else if (again || (target.certain && !this.#confirmsSteps)) {
      selection.show(target.move);
      selection.play();
    } else {
      selection.askToConfirm(target.move);
      if (!this.#confirmsSteps) expectSecondTap();
    }
  }

  #takePress() {
    const press = this.#press;
    this.#press = null;
    return press;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { turn, move: chosen, awaitingConfirm } = this.#selection;
    if (!turn || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      if (awaitingConfirm) this.#selection.play();
    } else {
      const move = moveForKey(event, awaitingConfirm ? chosen : null, turn, this.#board.projection);
      if (move === undefined) return;
      this.#cancel();
      this.#selection.askToConfirm(move);
    }
    event.preventDefault();
  }
}
