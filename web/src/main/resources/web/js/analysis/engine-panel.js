/** @import { EngineLine } from '../api/types.js' */
import { post } from '../api/client.js';
import { hasCode, isTransient } from '../api/http.js';
import { ensureSession } from '../api/session.js';
import { pawnIcon } from '../board/pawn.js';
import { seatLabel } from '../board/study-board.js';
import { signed } from '../i18n/format.js';
import { errorText, t } from '../i18n/i18n.js';
import { button, checkbox } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { sleep } from '../ui/timers.js';

/** A position that is only passed through is not searched. */
const SETTLE_MS = 250;
const RETRY_MS = 3000;
const SEARCH = { timeMs: 500, lines: 3 };
const MOVES_SHOWN = 8;

/** The score of a game that is decided. */
const DECIDED = 30;

/** The engine's evaluation and best lines for the position on the analysis board. */
export class EnginePanel {
  /** Whether the server refuses help, because of a rated game of the user's. */
  refused = false;
  #enabled = true;

  /** @type {Map<string, EngineLine[]>} by position */
  #known = new Map();

  /** @type {{ position: string, turn: number, players: number } | null} */
  #wanted = null;
  #searching = false;
  #output = h('div', { class: 'engine-lines' });
  #setup;
  #play;
  #changed;
  #signal;

  /**
   * @param {import('../api/types.js').Setup} setup
   * @param {{ play: (move: string) => unknown, changed: () => void }} page
   * @param {AbortSignal} signal
   */
  constructor({ mode, size, players }, { play, changed }, signal) {
    this.#setup = { mode, size, players };
    this.#play = play;
    this.#changed = changed;
    this.#signal = signal;
    const toggle = checkbox(t('analysis.engine'), true, (checked) => {
      this.#enabled = checked;
      changed();
    });
    this.element = h('div', { class: 'engine' }, toggle, this.#output);
  }

  /**
   * Shows what is known of a position, and searches it if nothing is.
   *
   * @param {import('../api/types.js').Analysis | undefined} analysis
   * @returns {string | undefined} the best move
   */
  show(analysis) {
    const open = this.#enabled && analysis && analysis.turn !== null;
    this.#wanted = open
      ? { position: analysis.position, turn: analysis.turn ?? 0, players: analysis.goals.length }
      : null;
    const lines = this.#wanted && this.#known.get(this.#wanted.position);
    if (lines && this.#wanted) {
      this.refused = false;
      patch(this.#output, this.#describe(lines, this.#wanted));
    } else if (!this.refused) {
      patch(this.#output, this.#wanted && h('small', {}, t('analysis.thinking')));
    }
    if (this.#wanted && !lines) this.#search();
    return lines?.[0].move;
  }

  /** Makes one request at a time, for the position that is wanted by then. */
  async #search() {
    if (this.#searching) return;
    this.#searching = true;
    await sleep(SETTLE_MS);
    const position = this.#wanted?.position;
    try {
      if (position && !this.#known.has(position) && !this.#signal.aborted) {
        await ensureSession();
        const { lines } = await post('/analysis/best-move', {
          ...this.#setup,
          ...SEARCH,
          position,
        });
        this.#known.set(position, lines);
        this.refused = false;
      }
    } catch (error) {
      this.refused = hasCode(error, 'engine_help_refused');
      if (this.refused) {
        this.#known.clear();
        this.#changed();
      }
      patch(this.#output, h('p', { class: 'problem' }, errorText(error)));
      if (!this.refused && !isTransient(error)) return;
      await sleep(RETRY_MS);
    } finally {
      this.#searching = false;
    }
    if (!this.#signal.aborted) this.#changed();
  }

  /**
   * With two players, scores are the first player's lead, so that they keep their sign. A win or
   * a loss is the mover's, so that a losing move never reads as winning.
   *
   * @param {EngineLine[]} lines
   * @param {{ turn: number, players: number }} position
   */
  #describe(lines, { turn, players }) {
    const seat = players === 2 ? 0 : turn;
    /** @param {number} score the mover's */
    const verdict = (score) =>
      Math.abs(score) < DECIDED
        ? signed(seat === turn ? score : -score)
        : [pawnIcon(turn), ' ', t(score > 0 ? 'analysis.wins' : 'analysis.loses')];
    return [
      h('small', {}, t('review.leadOf', { name: seatLabel(seat) })),
      ...lines.map(({ move, score, line }) =>
        button(
          [
            h('b', {}, verdict(score)),
            h('span', { dir: 'ltr' }, line.slice(0, MOVES_SHOWN).join(' ')),
          ],
          () => this.#play(move),
          { 'data-move': move },
        ),
      ),
    ];
  }
}
