/** @import { Explanation, Goal, Tally } from '../api/types.js' */
/** @import { Frame } from '../board/notation.js' */
/** @import { PathNames } from './sentence.js' */
import { Board } from '../board/board.js';
import { pawnIcon } from '../board/pawn.js';
import { applyMove } from '../game/frames.js';
import { number, t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { explanationText } from './sentence.js';

/**
 * One sentence on a mistake, the paths before it, after it and after the best move, and its lesson.
 *
 * @param {Explanation} why
 * @param {Frame} before
 * @param {{ size: number, goals: Goal[], side: number }} view
 * @param {PathNames} names
 */
export function coachCard(why, before, { size, goals, side }, names) {
  /** @type {(title: string, moves: string[], tally: Tally) => Node} */
  const figure = (title, moves, { path, rivalPath }) => {
    const board = new Board(size, goals, side);
    board.show(moves.reduce(applyMove, before), { paths: true });
    return h(
      'figure',
      {},
      board.element,
      h(
        'figcaption',
        {},
        h(
          'span',
          { class: 'counts' },
          pawnIcon(before.turn),
          number(path),
          pawnIcon(why.rival),
          number(rivalPath),
        ),
        h('b', {}, title),
        moves.length > 0 && h('span', { dir: 'ltr' }, moves.join(' ')),
      ),
    );
  };
  return h(
    'div',
    { class: 'coach' },
    h(
      'p',
      {},
      h('span', {}, explanationText(why, names)),
      ' ',
      why.tip &&
        h('a', { href: `/learn/${why.tip}` }, t('coach.lesson', { title: t(`lesson.${why.tip}`) })),
    ),
    h(
      'div',
      { class: 'coach-boards' },
      figure(t('coach.before'), [], why.before),
      figure(t('coach.played'), why.played.moves, why.played.after),
      figure(t('coach.better'), why.best.moves, why.best.after),
    ),
  );
}
