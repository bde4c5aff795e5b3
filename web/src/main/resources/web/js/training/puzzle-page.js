/** @import { Attempt, Puzzle } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
import { analysisLink } from '../analysis/link.js';
import { get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { ensureSession, me } from '../api/session.js';
import { site } from '../api/site.js';
import { parsePosition } from '../board/notation.js';
import { pawnIcon } from '../board/pawn.js';
import { StudyBoard } from '../board/study-board.js';
import { applyMove } from '../game/frames.js';
import { joinParts, signed } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';
import { sleep } from '../ui/timers.js';

const SETUP = /** @type {const} */ ({ mode: 'classic', size: 9, players: 2 });

/** Lets the solver see their own move before the reply. */
const REPLY_MS = 350;

/** @type {import('../router.js').AsyncPage} */
export async function puzzlePage([id], signal) {
  /** @type {Puzzle} */
  const puzzle = await get(url`/puzzles/${id || 'next'}`);
  if (!id && !signal.aborted) history.replaceState(null, '', url`/puzzles/${puzzle.id}`);
  const title = t(id === 'daily' ? 'puzzle.daily' : 'nav.puzzles');
  return { title, content: new PuzzleView(puzzle, id === 'daily').element, layout: 'at-study' };
}

/** One attempt at a puzzle. The server judges each move. */
class PuzzleView {
  #status = h('div', { class: 'status', role: 'status' });
  #actions = h('div', { class: 'row' });
  #about = h('div', { class: 'stack' });
  #own = h('small');

  /** @type {string[]} the solver's moves */
  #moves = [];

  /** @type {string[]} the same with the replies */
  #line = [];
  #waiting = false;
  #ended = false;
  #legalMoves;
  #puzzle;
  #board;

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} daily
   */
  constructor(puzzle, daily) {
    this.#puzzle = puzzle;
    this.#legalMoves = puzzle.legalMoves;
    this.#board = new StudyBoard({ ...SETUP, goals: ['top', 'bottom'] }, (move) =>
      this.#play(move).catch(toastError),
    );
    this.#board.face(this.#frame([]).turn);
    this.element = this.#board.layout(
      this.#status,
      this.#actions,
      this.#about,
      h(
        'div',
        { class: 'row spread' },
        this.#own,
        daily
          ? h('small', {}, t('puzzle.daily'))
          : h('a', { href: '/puzzles/daily' }, t('puzzle.daily')),
      ),
    );
    setChildren(
      this.#actions,
      button(t('puzzle.giveUp'), () => this.#submit({ moves: this.#moves, giveUp: true })),
    );
    this.#ask();
    this.#showRating(null);
  }

  /**
   * @param {string[]} line
   * @returns {Frame}
   */
  #frame(line) {
    return line.reduce(applyMove, parsePosition(this.#puzzle.position));
  }

  #ask() {
    const frame = this.#frame(this.#line);
    const reply = this.#line[this.#line.length - 1];
    this.#board.show(frame, this.#legalMoves);
    patch(
      this.#status,
      h('h1', {}, pawnIcon(frame.turn), ' ', t('status.yourTurn')),
      h('p', {}, reply ? t('puzzle.goOn', { move: reply }) : t('puzzle.task')),
    );
  }

  /** @param {string} typed */
  async #play(typed) {
    if (this.#waiting || this.#ended) return;
    const read = this.#legalMoves.includes(typed)
      ? null
      : await post('/analysis/position', {
          position: this.#puzzle.position,
          moves: [...this.#line, typed],
        });
    const move = read ? read.moves[this.#line.length] : typed;
    this.#board.show(this.#frame([...this.#line, move]), []);
    playSound(move.length > 2 ? 'wall' : 'step');
    await this.#submit({ moves: [...this.#moves, move] });
  }

  /** @param {{ moves: string[], giveUp?: boolean }} request */
  async #submit(request) {
    if (this.#waiting) return;
    this.#waiting = true;
    try {
      const answer = Promise.resolve(site().guests ? ensureSession() : undefined).then(() =>
        post(url`/puzzles/${this.#puzzle.id}/attempts`, request),
      );
      /** @type {[Attempt, unknown]} */
      const [attempt] = await Promise.all([answer, sleep(REPLY_MS)]);
      if (attempt.solution) return this.#end(attempt, attempt.solution, !!request.giveUp);
      this.#moves = request.moves;
      this.#line.push(request.moves[request.moves.length - 1], attempt.reply ?? '');
      this.#legalMoves = attempt.legalMoves;
    } finally {
      this.#waiting = false;
      if (!this.#ended) this.#ask();
    }
  }

  /**
   * @param {Attempt} attempt
   * @param {string[]} solution
   * @param {boolean} givenUp
   */
  #end({ status, gameId, ratingChange }, solution, givenUp) {
    const { position, rating, themes } = this.#puzzle;
    const solved = status === 'solved';
    const right = solution[this.#line.length];
    this.#ended = true;
    this.#board.show(this.#frame(solved ? solution : this.#line), [], {
      better: solved ? undefined : right,
    });
    patch(
      this.#status,
      h(
        'h1',
        { class: solved ? 'won' : 'lost' },
        t(solved ? 'puzzle.solved' : givenUp ? 'puzzle.solution' : 'puzzle.failed'),
      ),
      !solved && h('p', {}, t('puzzle.right', { move: right })),
    );
    setChildren(
      this.#actions,
      h('a', { class: 'button primary', href: '/puzzles' }, t('puzzle.next')),
      h(
        'a',
        {
          class: 'button',
          href: analysisLink({ ...SETUP, position }, solution.join('-'), this.#line.length),
        },
        t('nav.analysis'),
      ),
    );
    setChildren(
      this.#about,
      h('p', {}, t('puzzle.line', { moves: solution.join(' ') })),
      h(
        'small',
        {},
        joinParts(t('puzzle.rating', { rating }), ...themes.map((theme) => t(`theme.${theme}`))),
      ),
      !!gameId && h('a', { href: url`/game/${gameId}` }, t('puzzle.game')),
    );
    this.#showRating(ratingChange);
  }

  /** @param {number | null} change */
  #showRating(change) {
    if (!me()) return;
    get('/puzzles/me').then(
      ({ rating }) =>
        patch(this.#own, t('puzzle.own', { rating }), change !== null && ` (${signed(change)})`),
      () => {},
    );
  }
}
