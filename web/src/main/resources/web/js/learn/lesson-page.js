/** @import { Exercise, Tally } from '../api/types.js' */
import { post } from '../api/client.js';
import { ApiError, url } from '../api/http.js';
import { parsePosition } from '../board/notation.js';
import { pawnIcon } from '../board/pawn.js';
import { StudyBoard } from '../board/study-board.js';
import { effectText, ownPaths, stepsText } from '../coach/sentence.js';
import { applyMove } from '../game/frames.js';
import { number, t } from '../i18n/i18n.js';
import { playLine } from '../training/play-line.js';
import { button } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';
import { settle } from '../ui/settle.js';
import { playSound } from '../ui/sound.js';
import { botButton } from './bot-button.js';
import { loadExercises, markCompleted } from './progress.js';

/** @typedef {{ move: string, achieved: boolean, after: Tally, line: string[] }} Result */

/** @type {import('../router.js').AsyncPage} */
export async function lessonPage([lesson], signal) {
  const all = await loadExercises();
  const exercises = all.filter((it) => it.lesson === lesson);
  if (!exercises.length) throw new ApiError({ code: 'not_found' });
  const following = all[all.indexOf(exercises[exercises.length - 1]) + 1]?.lesson;
  const onward = following
    ? h('a', { class: 'button primary', href: `/learn/${following}` }, t('learn.nextLesson'))
    : await botButton(true);
  return {
    title: t(`lesson.${exercises[0].lesson}`),
    content: new LessonView(exercises, onward, signal).element,
    layout: 'at-study',
  };
}

/** The exercises of one lesson, in turn. The server judges each move. */
class LessonView {
  #status = h('div', { class: 'status', role: 'status' });
  #actions = h('div', { class: 'row' });
  #line = h('div');
  #board = new StudyBoard({ mode: 'classic', size: 9, goals: ['top', 'bottom'] }, (move) =>
    this.#play(move),
  );
  /** Aborts when the board goes on to another try or exercise. */
  #attempt = new AbortController();
  #asking = false;
  #at = 0;
  #exercises;
  #onward;

  /**
   * @param {Exercise[]} exercises
   * @param {HTMLElement} onward the control that follows the last
   * @param {AbortSignal} signal
   */
  constructor(exercises, onward, signal) {
    this.#exercises = exercises;
    this.#onward = onward;
    this.element = this.#board.layout(
      this.#status,
      this.#actions,
      this.#line,
      h('a', { href: '/learn' }, t('learn.all')),
    );
    this.element.classList.add('lesson');
    signal.addEventListener('abort', () => this.#attempt.abort());
    this.#ask(
      Math.max(
        0,
        exercises.findIndex(({ completed }) => !completed),
      ),
    );
  }

  /**
   * @param {number} at
   * @param {boolean} [hint] whether to mark a move that achieves the aim
   */
  #ask(at, hint = false) {
    const { lesson, aim, steps, position, legalMoves, solution } = this.#exercises[at];
    this.#at = at;
    this.#asking = true;
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#board.show(parsePosition(position), legalMoves, { better: hint ? solution : undefined });
    patch(
      this.#status,
      h(
        'h1',
        {},
        t(`lesson.${lesson}`),
        ' ',
        h('small', { dir: 'ltr' }, `${number(at + 1)}/${number(this.#exercises.length)}`),
      ),
      h('p', {}, t(`lesson.${lesson}.text`)),
      h('p', { class: 'task' }, pawnIcon(0), ' ', t(`aim.${aim}`, { steps: stepsText(steps) })),
    );
    setChildren(this.#line);
    this.#offer(button(t('learn.hint'), () => this.#ask(at, true), { disabled: hint }));
  }

  /** @param {string} typed */
  async #play(typed) {
    if (!this.#asking) return;
    const { id, position, legalMoves } = this.#exercises[this.#at];
    this.#asking = false;
    this.#offer();
    if (legalMoves.includes(typed)) this.#board.show(applyMove(parsePosition(position), typed), []);
    try {
      this.#tell(await post(url`/learning/exercises/${id}/attempts`, { move: typed }));
    } catch (error) {
      this.#ask(this.#at);
      toastError(error);
    }
  }

  /** @param {Result} result */
  #tell({ move, achieved, after, line }) {
    const at = this.#at;
    const { id, aim, steps, position, before } = this.#exercises[at];
    const frame = parsePosition(position);
    playSound(move.length > 2 ? 'wall' : 'step');
    this.#board.showPaths(applyMove(frame, move));
    if (line.length) {
      setChildren(this.#line, playLine(this.#board, frame, [move, ...line], this.#attempt.signal));
    }
    patch(
      this.#status,
      h('h1', { class: achieved ? 'won' : 'lost' }, t(achieved ? 'learn.right' : 'learn.wrong')),
      h(
        'p',
        {},
        t('learn.effect', { effect: effectText(move, before, after, ownPaths()) }),
        ' ',
        after.path === 0
          ? t('learn.arrived')
          : aim === 'win' && t(achieved ? 'learn.wins' : 'learn.loses'),
      ),
      !achieved &&
        h('p', { class: 'task' }, pawnIcon(0), ' ', t(`aim.${aim}`, { steps: stepsText(steps) })),
    );
    if (!achieved) {
      return this.#offer(button(t('retry.again'), () => this.#ask(at), { class: 'primary' }));
    }
    markCompleted(id);
    return this.#offer(
      at + 1 < this.#exercises.length
        ? button(t('learn.next'), () => this.#ask(at + 1), { class: 'primary' })
        : this.#onward,
    );
  }

  /** @param {...HTMLElement} controls */
  #offer(...controls) {
    setChildren(this.#actions, controls);
    settle(this.#actions);
  }
}
