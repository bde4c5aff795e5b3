/** @import { LiveGame } from './live-game.js' */
import { isDaily } from '../api/pace.js';
import { premovableSteps } from '../board/hints.js';
import { Board } from '../board/board.js';
import { sideOf } from '../board/geometry.js';
import { BoardInput } from '../board/input.js';

import { t } from '../i18n/i18n.js';
import { readStored, writeStored } from '../storage.js';
import { checkbox } from '../ui/controls.js';
import { setChildren, h } from '../ui/dom.js';
import { announce } from '../ui/notifications.js';
import { browseControls } from './browse-controls.js';
import { keyboardPanel } from './keyboard-panel.js';
import { MoveList } from './move-list.js';
import { ReviewPanel } from './review.js';
import { SeatCard } from './seat-card.js';
import { lastMoveText } from './text.js';

/** The board, seat cards and move list at one ply, and the controls that select the ply. */
export class GameView {
  opponentSeats = h('div', { class: 'far' });
  viewerSeat = h('div', { class: 'near' });
  review = new ReviewPanel((ply) => this.goTo(ply));
  onBrowse = () => {};
  /** @type {number | null} the ply being browsed; null shows the latest */
  #browsing = null;
  #length = 0;
  #pathsBox = checkbox(t('board.paths'), !!readStored('paths'), (checked) => {
    writeStored('paths', checked);
    this.draw();
  });
  #confirmBox = checkbox(t('board.confirmSteps'), !!readStored('confirmSteps'), (checked) =>
    writeStored('confirmSteps', checked),
  );
  #unsent = false;
  #live;
  #board;
  #cards;
  #moves;
  #viewpoint;

  /**
   * @param {LiveGame} live
   * @param {AbortSignal} signal
   */
  constructor(live, signal) {
    const { size, seats } = live.game;
    this.#live = live;
    this.#viewpoint = live.mySeats[0] ?? 0;
    this.#board = new Board(
      size,
      seats.map(({ goal }) => goal),
      0,
    );
    this.#cards = seats.map((_, seat) => new SeatCard(live, seat));
    this.#moves = new MoveList(seats.length, (ply) => this.goTo(ply));
    this.keyboard = keyboardPanel(live);
    this.input = new BoardInput(
      this.#board,
      (move) => (live.myTurn ? live.play(move) : live.setPremove(move)),
      () => live.setPremove(null),
      isDaily(live.game),
    );
    this.moveHistory = h(
      'div',
      { class: 'move-history' },
      this.#controls(signal),
      this.#moves.element,
    );
    this.settings = h('div', { class: 'row settings' }, this.#confirmBox, this.#pathsBox);

    this.#rotateView(0);
  }

  /** The ply that is shown. */
  get ply() {
    return this.#browsing ?? this.#live.frames.length - 1;
  }

  /** @param {number} ply */
  goTo(ply) {
    const { game, frames } = this.#live;
    this.#browsing = ply < frames.length - 1 ? Math.max(0, ply) : null;
    announce(lastMoveText(game, frames[this.ply]));
    this.draw();
    this.onBrowse();
  }

  draw() {
    const { game, frames, mySeats, over, premove, unsent } = this.#live;
    // Jump to the latest position after a move, so that a player does not lose time on an old one.
    const pastEnd = this.ply >= frames.length - 1;
    if (pastEnd || (frames.length !== this.#length && mySeats.length)) this.#browsing = null;
    this.#length = frames.length;
    const frame = frames[this.ply];
    const latest = this.#browsing === null;
    const turn = latest ? this.#turn(frame) : null;
    this.#unsent = unsent;
    this.input.wallHandles.hidden = over || !mySeats.length;
    this.#confirmBox.hidden = this.input.wallHandles.hidden || isDaily(game);
    const pathsAllowed = !game.rated || over;
    this.#pathsBox.hidden = !pathsAllowed;
    this.#board.show(frame, {
      turn,
      premove: latest ? premove : null,
      unsent: latest && unsent && frames.length - 1 > game.ply,
      paths: pathsAllowed && !!readStored('paths'),
      better: this.review.showPly(this.ply, this.#board.projection.side),
    });
    this.input.setOptions(turn);
    this.#cards.forEach((card) => card.draw(this.ply, this.#board.projection.side));
    this.#moves.draw(frames, this.ply, (ply) => this.review.moves.get(ply)?.label);
    this.keyboard.draw(frame);
    this.moveHistory.classList.toggle('unsent-move', unsent && frames.length - 1 > game.ply);
    this.moveHistory.classList.toggle('browsing', this.#browsing !== null && !over);
  }

  tick() {
    if (this.#unsent !== this.#live.unsent) this.draw();
    this.#cards.forEach((card) => card.tick());
  }

  /** @param {import('../board/notation.js').Frame} frame the latest */
  #turn(frame) {
    const { game, myTurn, waitingSeat: seat } = this.#live;
    if (myTurn) return { frame, seat: frame.turn, moves: game.legalMoves, premove: false };
    if (seat === null || isDaily(game)) return null;
    return { frame, seat, moves: premovableSteps(frame, seat, game.size), premove: true };
  }

  /** @param {number} offset by how many seats to advance the point of view */
  #rotateView(offset) {
    const cards = this.#cards.map((card) => card.element);
    const seat = (this.#viewpoint = (this.#viewpoint + offset) % cards.length);
    this.#board.turnTo(sideOf(this.#live.game.mode, cards.length, seat));
    setChildren(this.viewerSeat, cards[seat], this.input.wallHandles);
    setChildren(this.opponentSeats, cards.slice(seat + 1), cards.slice(0, seat));
    this.draw();
  }

  /** @param {AbortSignal} signal */
  #controls(signal) {
    return browseControls(
      {
        turn: () => this.#rotateView(1),
        first: () => this.goTo(0),
        back: () => this.goTo(this.ply - 1),
        forward: () => this.goTo(this.ply + 1),
        last: () => this.goTo(Infinity),
      },
      signal,
    );
  }
}
