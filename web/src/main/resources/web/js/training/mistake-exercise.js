/** @import { Analysis, Label, Mistake } from '../api/types.js' */
import { post } from '../api/client.js';
import { url } from '../api/http.js';
import { ensureSession } from '../api/session.js';
import { parsePosition } from '../board/notation.js';
import { pawnIcon } from '../board/pawn.js';
import { seatLabel, StudyBoard } from '../board/study-board.js';
import { coachCard } from '../coach/card.js';
import { pathNames } from '../coach/sentence.js';
import { applyMove } from '../game/frames.js';
import { joinParts } from '../i18n/format.js';
import { isolate, t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';
import { settle } from '../ui/settle.js';

/**
 * Asks for a better move than a mistake. Any move that the engine finds good will do.
 *
 * @param {Mistake} mistake
 * @param {{ own: boolean, progress: () => string, bettered: (id: string) => void, next: (() => unknown) | null }} series
 * @returns {Promise<import('../router.js').View>}
 */
export async function mistakeExercise(
  { id, gameId, mode, size, players, position, played },
  { own, progress, bettered, next },
) {
  const origin = { mode, size, players, position };
  /** @type {Analysis} */
  const analysis = await post('/analysis/position', origin);
  const frame = parsePosition(position);
  const status = h('div', { class: 'status', role: 'status' });
  const actions = h('div', { class: 'row' });
  const coach = h('div');
  const count = h('small', {}, progress());
  const board = new StudyBoard(analysis, (move) =>
    judge(move).catch((error) => {
      ask();
      toastError(error);
    }),
  );

  /** @param {HTMLElement} control */
  function offer(control) {
    setChildren(actions, control);
    settle(actions);
  }

  function ask() {
    board.show(frame, analysis.legalMoves);
    patch(status, h('h1', {}, pawnIcon(played.seat), ' ', t('retry.task', { move: played.move })));
    offer(button(t('puzzle.giveUp'), () => finish(t('puzzle.solution'), played.best)));
  }

  /**
   * @param {string} headline
   * @param {string} move
   */
  function finish(headline, move) {
    const { seat, best, explanation: why } = played;
    const table = { own: own ? seat : null, players, nameOf: seatLabel };
    board.showPaths(applyMove(frame, move));
    patch(status, h('h1', {}, headline), h('p', {}, t('retry.best', { move: best })));
    offer(next ? button(t('retry.next'), next, { class: 'primary' }) : h('p', {}, t('retry.done')));
    setChildren(
      coach,
      why && coachCard(why, frame, board.view, pathNames({ seat, rival: why.rival }, table)),
    );
  }

  /** @param {string} typed */
  async function judge(typed) {
    if (analysis.legalMoves.includes(typed)) board.show(applyMove(frame, typed), []);
    await ensureSession();
    /** @type {{ move: string, label: Label }} */
    const { move, label } = await post('/analysis/last-move', { ...origin, moves: [typed] });
    // A short search may differ from the review's, which has the last word on its own two moves.
    const verdict =
      { [played.move]: played.label, [played.best]: /** @type {const} */ ('best') }[move] ?? label;
    if (verdict !== 'best' && verdict !== 'good') {
      board.showPaths(applyMove(frame, move));
      patch(status, h('h1', { class: 'lost' }, joinParts(isolate(move), t(`label.${verdict}`))));
      return offer(button(t('retry.again'), ask, { class: 'primary' }));
    }
    bettered(id);
    setChildren(count, progress());
    return finish(t(`label.${verdict}`), move);
  }

  board.face(played.seat);
  ask();
  const footer = h(
    'div',
    { class: 'row spread' },
    count,
    h('a', { href: url`/game/${gameId}/review#${String(played.ply)}` }, t('review.title')),
  );
  return {
    title: t('retry.title'),
    content: board.layout(status, actions, coach, footer),
    layout: 'at-study',
  };
}
