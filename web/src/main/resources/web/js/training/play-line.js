/** @import { Frame } from '../board/notation.js' */
/** @import { StudyBoard } from '../board/study-board.js' */
import { browseControls } from '../game/browse-controls.js';
import { applyMove } from '../game/frames.js';
import { h, patch } from '../ui/dom.js';
import { repeat } from '../ui/timers.js';

const MOVE_MS = 1100;

/**
 * Shows a line's first move, and plays the others one by one, with both paths drawn. Its controls
 * stop that, and go through the moves by hand.
 *
 * @param {StudyBoard} board
 * @param {Frame} start
 * @param {string[]} moves
 * @param {AbortSignal} signal
 * @param {string} [better] marked in the position before the first move
 */
export function playLine(board, start, moves, signal, better) {
  const list = h('p', { class: 'line', dir: 'ltr' });
  let playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  let shown = 0;
  /** @param {number} count of the moves played */
  const show = (count) => {
    shown = Math.min(Math.max(count, 0), moves.length);
    board.showPaths(moves.slice(0, shown).reduce(applyMove, start), shown ? undefined : better);
    patch(
      list,
      moves.map((move, at) => h(at + 1 === shown ? 'b' : 'span', {}, `${move} `)),
    );
  };
  /** @param {() => number} target */
  const byHand = (target) => () => {
    playing = false;
    show(target());
  };
  show(1);
  repeat(() => playing && shown < moves.length && show(shown + 1), MOVE_MS, signal);
  const controls = browseControls(
    {
      first: byHand(() => 0),
      back: byHand(() => shown - 1),
      forward: byHand(() => shown + 1),
      last: byHand(() => moves.length),
    },
    signal,
  );
  return h('div', { class: 'played-line' }, controls, list);
}
