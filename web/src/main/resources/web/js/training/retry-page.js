/** @import { Analysis, Game, Label, Review } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { ensureSession } from '../api/session.js';
import { pawnIcon } from '../board/pawn.js';
import { StudyBoard } from '../board/study-board.js';
import { applyMove, entriesOf, framesOf } from '../game/frames.js';
import { mistakesToRetry } from '../game/review.js';
import { joinParts } from '../i18n/format.js';
import { isolate, t } from '../i18n/i18n.js';
import { navigate, redraw } from '../router.js';
import { button } from '../ui/controls.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';

/**
 * Asks for a better move at each mistake of a reviewed game. Any move that the engine finds good
 * will do.
 *
 * @type {import('../router.js').AsyncPage}
 */
export async function retryPage([id], signal) {
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([get(url`/games/${id}`), get(url`/games/${id}/review`)]);
  const mistakes = mistakesToRetry(game, review.moves);
  const reviewPath = url`/game/${id}/review`;
  if (!mistakes.length) {
    if (!signal.aborted) await navigate(reviewPath, { replace: true });
    return null;
  }
  const at = Math.min(history.state?.mistake ?? 0, mistakes.length - 1);
  const mistake = mistakes[at];
  const { mode, size, seats, startPosition } = game;
  const request = {
    mode,
    size,
    players: seats.length,
    position: startPosition,
    moves: entriesOf(game, mistake.ply - 1),
  };
  /** @type {Analysis} */
  const analysis = await post('/analysis/position', request);
  const frame = framesOf(game, game.moves)[mistake.ply - 1];
  const status = h('div', { class: 'status', role: 'status' });
  const actions = h('div', { class: 'row' });
  const board = new StudyBoard(analysis, (move) =>
    judge(move).catch((error) => {
      ask('');
      toastError(error);
    }),
  );

  /** @param {string} verdict on the last try */
  function ask(verdict) {
    board.show(frame, analysis.legalMoves);
    patch(
      status,
      h('h1', {}, pawnIcon(mistake.seat), ' ', t('retry.task', { move: mistake.move })),
      h('p', {}, verdict),
    );
  }

  /**
   * @param {string} headline
   * @param {string} move
   */
  function finish(headline, move) {
    board.show(applyMove(frame, move), []);
    patch(status, h('h1', {}, headline), h('p', {}, t('retry.best', { move: mistake.best })));
    const next = () => {
      history.replaceState({ mistake: at + 1 }, '');
      return redraw();
    };
    setChildren(
      actions,
      at + 1 < mistakes.length
        ? button(t('retry.next'), next, { class: 'primary' })
        : h('p', {}, t('retry.done')),
    );
  }

  /** @param {string} typed */
  async function judge(typed) {
    if (analysis.legalMoves.includes(typed)) board.show(applyMove(frame, typed), []);
    await ensureSession();
    /** @type {{ move: string, label: Label }} */
    const { move, label } = await post('/analysis/last-move', {
      ...request,
      moves: [...request.moves, typed],
    });
    // A short search may differ from the review's, which has the last word on its own two moves.
    const verdict =
      { [mistake.move]: mistake.label, [mistake.best]: /** @type {const} */ ('best') }[move] ??
      label;
    if (verdict === 'best' || verdict === 'good') finish(t(`label.${verdict}`), move);
    else ask(joinParts(isolate(move), t(`label.${verdict}`), t('retry.again')));
  }

  board.face(mistake.seat);
  ask('');
  setChildren(
    actions,
    button(t('puzzle.giveUp'), () => finish(t('puzzle.solution'), mistake.best)),
  );
  const footer = h(
    'div',
    { class: 'row spread' },
    h('small', {}, t('retry.count', { number: at + 1, count: mistakes.length })),
    h('a', { href: reviewPath }, t('review.title')),
  );
  return {
    title: t('retry.title'),
    content: board.layout(status, actions, footer),
    layout: 'at-study',
  };
}
