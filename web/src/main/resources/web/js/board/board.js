/** @import { Goal } from '../api/types.js' */
/** @import { MoveOptions } from './hit-test.js' */
/** @import { Frame } from './notation.js' */
import { setChildren, svg } from '../ui/dom.js';
import { shortestPath } from './hints.js';
import { PITCH, Projection, SQUARE } from './geometry.js';
import { box, drawGrid, halfWidth } from './grid.js';
import { PASS, isWall, centerOf } from './notation.js';
import { pawnShape } from './pawn.js';

const WALL_LENGTH = PITCH + SQUARE;
const WALL_THICKNESS = 2.1;
/** Offsets each seat's path, so that overlapping paths stay visible. */
const PATH_SPACING = 0.9;

/** Renders a board as SVG. BoardInput handles input. */
export class Board {
  #grid = svg('g');
  #marks = svg('g');
  #walls = svg('g');
  #preview = svg('g');
  #pawns;
  #goals;

  /**
   * @param {number} size
   * @param {Goal[]} goals by seat
   * @param {number} side the edge at the bottom
   */
  constructor(size, goals, side) {
    const half = halfWidth(size);
    this.#goals = goals;
    this.#pawns = goals.map((_, seat) => svg('g', { class: 'piece' }, pawnShape(seat)));
    this.projection = new Projection(size, side);
    this.element = svg(
      'svg',
      {
        class: 'board',
        viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`,
        'aria-hidden': 'true',
      },
      this.#grid,
      this.#marks,
      this.#walls,
      this.#pawns,
      this.#preview,
    );
    this.turnTo(side);
  }

  /** @param {number} side call `show` afterwards */
  turnTo(side) {
    this.projection = new Projection(this.projection.size, side);
    setChildren(this.#grid, drawGrid(this.projection, this.#goals));
  }

  /**
   * @param {Frame} frame
   * @param {object} [extras]
   * @param {MoveOptions | null} [extras.turn] whose steps are marked
   * @param {string | null} [extras.premove]
   * @param {boolean} [extras.unsent] the server has not acknowledged the last move
   * @param {boolean} [extras.paths] whether to draw shortest paths
   * @param {string} [extras.better] the move that the review suggests
   */
  show(frame, { turn, premove, unsent = false, paths = false, better } = {}) {
    const { last } = frame;
    const steps = turn?.moves.filter((move) => !isWall(move)) ?? [];
    const stepped =
      last?.from && last.move !== PASS && !isWall(last.move) ? [last.from, last.move] : [];
    setChildren(
      this.#marks,
      stepped.map((square) => this.#shape(square, unsent ? 'unsent' : 'last')),
      premove && this.#shape(premove, 'premove'),
      paths && frame.pawns.map((pawn, seat) => pawn && this.#path(pawn, seat, frame.walls)),
      steps.map((square) => {
        const { x, y } = this.projection.toSvg(centerOf(square));
        return svg('circle', {
          class: `${turn?.premove ? 'premove-step' : 'step'} seat-${turn?.seat}`,
          cx: x,
          cy: y,
          r: turn?.premove ? 0.7 : 1.5,
          'data-move': square,
        });
      }),
    );
    setChildren(
      this.#walls,
      frame.walls.map((wall) =>
        this.#shape(wall, wall === last?.move ? `wall ${unsent ? 'unsent' : 'latest'}` : 'wall'),
      ),
      better && this.#shape(better, 'better'),
    );
    frame.pawns.forEach((pawn, seat) => {
      this.#placePawn(this.#pawns[seat], pawn);
      this.#pawns[seat].classList.toggle('faint', unsent && pawn === last?.move);
    });
  }

  /**
   * @param {string | null} move shown as it would be played
   * @param {boolean} legal
   */
  preview(move, legal) {
    setChildren(this.#preview, move && this.#shape(move, legal ? 'preview' : 'preview illegal'));
  }

  /** @param {{ clientX: number, clientY: number }} pointer */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const scale = (2 * halfWidth(this.projection.size)) / Math.min(width, height);
    return this.projection.toBoard({
      x: (clientX - left - width / 2) * scale,
      y: (clientY - top - height / 2) * scale,
    });
  }

  /**
   * @param {SVGGElement} piece
   * @param {string | null} square
   */
  #placePawn(piece, square) {
    piece.style.display = square ? '' : 'none';
    piece.setAttribute('data-at', square ?? '');
    if (!square) return;
    const { x, y } = this.projection.toSvg(centerOf(square));
    piece.style.transform = `translate(${x}px, ${y}px)`;
  }

  /**
   * @param {string} move a square or a wall
   * @param {string} className
   */
  #shape(move, className) {
    const horizontal = (move[2] === 'h') === (this.projection.side % 2 === 0);
    const wall = horizontal ? [WALL_LENGTH, WALL_THICKNESS] : [WALL_THICKNESS, WALL_LENGTH];
    const [width, height] = isWall(move) ? wall : [SQUARE, SQUARE];
    const shape = box(this.projection.toSvg(centerOf(move)), width, height, className);
    shape.dataset.move = move;
    return shape;
  }

  /**
   * @param {string} pawn
   * @param {number} seat
   * @param {string[]} walls
   */
  #path(pawn, seat, walls) {
    const offset = (seat - (this.#goals.length - 1) / 2) * PATH_SPACING;
    const points = shortestPath(pawn, this.#goals[seat], walls, this.projection.size)
      .map((square) => this.projection.toSvg(square))
      .map(({ x, y }) => `${x + offset},${y + offset}`);
    return svg('polyline', { class: `path seat-${seat}`, points: points.join(' ') });
  }
}
