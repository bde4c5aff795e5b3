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
import { settle } from '../ui/settle.js';
import { playSound } from '../ui/sound.js';
import { sleep } from '../ui/timers.js';
import { playLine } from './play-line.js';
import { loadPuzzle, puzzleFilter } from './puzzle-choice.js';

const SETUP = /** @type {const} */ ({ mode: 'classic', size: 9, players: 2 });

/** Lets the solver see their own move before the reply. */
const REPLY_MS = 350;

/** @type {import('../router.js').AsyncPage} */
export async function puzzlePage([id], signal) {
  const puzzle = await loadPuzzle(id);
  const chosen = !id || id === 'failed';
  if (chosen && !signal.aborted) history.replaceState(null, '', url`/puzzles/${puzzle.id}`);
  const title = t(id === 'daily' ? 'puzzle.daily' : 'nav.puzzles');
  const view = new PuzzleView(chosen ? { ...puzzle, solvedWith: null } : puzzle, id, signal);
  return { title, content: view.element, layout: 'at-study' };
}

/** One attempt at a puzzle. The server judges each move. */
class PuzzleView {
  #status = h('div', { class: 'status', role: 'status' });
  #actions = h('div', { class: 'row' });
  #about = h('div', { class: 'stack' });
  #own = h('div', { class: 'row spread' });

  /** @type {string[]} the solver's moves */
  #moves = [];

  /** @type {string[]} the same with the replies */
  #line = [];
  #waiting = false;
  #ended = false;
  #legalMoves;
  #puzzle;
  #board;
  #signal;
  #nextPath;

  /**
   * @param {Puzzle} puzzle
   * @param {string} id as the page's path has it
   * @param {AbortSignal} signal
   */
  constructor(puzzle, id, signal) {
    this.#signal = signal;
    this.#nextPath = id === 'failed' ? '/puzzles/failed' : '/puzzles';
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
      puzzleFilter(),
      this.#own,
      id === 'daily'
        ? h('small', {}, t('puzzle.daily'))
        : h('a', { href: '/puzzles/daily' }, t('puzzle.daily')),
    );
    setChildren(
      this.#actions,
      button(t('puzzle.giveUp'), () => this.#submit({ moves: this.#moves, giveUp: true })),
    );
    if (puzzle.solvedWith) {
      this.#end(
        { status: 'solved', gameId: null, ratingChange: null, refutation: [] },
        puzzle.solvedWith,
      );
    } else {
      this.#ask();
      this.#showRating(null);
    }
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
      const wrong =
        attempt.status === 'failed' && !request.giveUp
          ? request.moves[request.moves.length - 1]
          : undefined;
      if (attempt.solution) return this.#end(attempt, attempt.solution, wrong);
      this.#moves = request.moves;
      this.#line.push(request.moves[request.moves.length - 1], attempt.reply ?? '');
      this.#legalMoves = attempt.legalMoves;
    } finally {
      this.#waiting = false;
      if (!this.#ended) this.#ask();
    }
  }

  /**
   * @param {Pick<Attempt, 'status' | 'gameId' | 'ratingChange' | 'refutation'>} attempt
   * @param {string[]} solution
   * @param {string} [wrong] the move that failed the attempt
   */
  #end({ status, gameId, ratingChange, refutation }, solution, wrong) {
    const { position, rating, themes } = this.#puzzle;
    const solved = status === 'solved';
    const [right, ...rest] = solution.slice(this.#line.length);
    const refuted = wrong ? [wrong, ...refutation] : [];
    const tree = [...this.#line, right, ...(wrong ? ['(', ...refuted, ')'] : []), ...rest];
    this.#ended = true;
    this.#board.showPaths(this.#frame(solved ? solution : this.#line), solved ? undefined : right);
    patch(
      this.#status,
      h(
        'h1',
        { class: solved ? 'won' : 'lost' },
        t(solved ? 'puzzle.solved' : wrong ? 'puzzle.failed' : 'puzzle.solution'),
      ),
      !solved &&
        h(
          'p',
          {},
          !!wrong &&
            refutation.length > 0 &&
            `${t('puzzle.refuted', { move: wrong, reply: refutation[0] })} `,
          t('puzzle.right', { move: right }),
        ),
    );
    if (wrong) {
      this.#actions.after(
        playLine(this.#board, this.#frame(this.#line), refuted, this.#signal, right),
      );
    }
    setChildren(
      this.#actions,
      h('a', { class: 'button primary', href: this.#nextPath }, t('puzzle.next')),
      h(
        'a',
        {
          class: 'button',
          href: analysisLink(
            { ...SETUP, position },
            tree.join('-'),
            this.#line.length,
            this.#frame([]).turn,
          ),
        },
        t('nav.analysis'),
      ),
    );
    settle(this.#actions);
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
      ({ rating, toRetry }) =>
        patch(
          this.#own,
          h('small', {}, t('puzzle.own', { rating }), change !== null && ` (${signed(change)})`),
          toRetry > 0 && h('a', { href: '/puzzles/failed' }, t('puzzle.retry', { count: toRetry })),
        ),
      () => {},
    );
  }
}
