/** @import { Game } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { ApiError, url } from '../api/http.js';
import { ensureSession } from '../api/session.js';
import { parsePosition } from '../board/notation.js';
import { ownSeat } from '../coach/own-mistakes.js';
import { entriesOf } from '../game/frames.js';
import { t } from '../i18n/i18n.js';
import { LEVELS, loadChoices } from '../lobby/choices.js';
import { navigate } from '../router.js';
import { button, copyBox, select } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { AnalysisBoard } from './analysis-board.js';
import { positionEditor } from './editor.js';
import { analysisLink, readAnalysisLink } from './link.js';
import { allNodes, endOfLine, parseTree, promote, remove, restore } from './move-tree.js';
import { pasteForm } from './paste-form.js';
import { saveForm } from './save-form.js';

/** @type {import('../router.js').AsyncPage} */
export async function analysisPage([gameId], signal) {
  if (gameId) return openGame(await get(url`/games/${gameId}`), signal);
  const { origin, moves, shown, viewpoint } = readAnalysisLink(location.hash);
  const root = parseTree(moves);
  const study = new AnalysisBoard(await post('/analysis/position', origin), root, signal);
  const controls = study.controls(viewpoint);
  const edit = () => {
    if (study.analysis) content.replaceWith(positionEditor(study.analysis, content));
    scrollTo(0, 0);
  };
  const content = study.board.layout(
    study.status,
    controls,
    study.engine.element,
    study.moveList,
    h(
      'div',
      { class: 'row' },
      button(t('analysis.promote'), () => {
        promote(study.node);
        study.goTo(study.node);
      }),
      removalButtons(study),
      button(t('editor.title'), edit),
    ),
    playOn(study),
    h('details', {}, h('summary', {}, t('paste.title')), pasteForm(origin)),
    sharePanel(study),
  );
  study.goTo(allNodes(root)[shown] ?? endOfLine(root));
  return { title: t('nav.analysis'), content, layout: 'at-study' };
}

/**
 * Deletes the shown move with all that follow it, and puts such moves back, the last first.
 *
 * @param {AnalysisBoard} study
 */
function removalButtons(study) {
  /** @type {{ node: import('./move-tree.js').MoveNode, place: number }[]} */
  const removed = [];
  const undo = button(
    t('analysis.undo'),
    () => {
      const last = removed.pop();
      undo.disabled = !removed.length;
      study.goTo(last && restore(last.node, last.place));
    },
    { disabled: true },
  );
  const removeShown = () => {
    const { node } = study;
    if (!node.parent) return;
    removed.push({ node, place: node.parent.children.indexOf(node) });
    undo.disabled = false;
    remove(node);
    study.goTo(node.parent);
  };
  return [button(t('analysis.remove'), removeShown), undo];
}

/**
 * The fragment may name the ply to show.
 *
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function openGame(game, signal) {
  const { mode, size, seats, startPosition: position, status } = game;
  if (status === 'playing' || status === 'waiting') throw new ApiError({ code: 'game_not_over' });
  if (!signal.aborted) {
    await navigate(
      analysisLink(
        { mode, size, players: seats.length, position },
        entriesOf(game).join('-'),
        /^#\d+$/.test(location.hash)
          ? entriesOf(game, Number(location.hash.slice(1))).length
          : undefined,
        ownSeat(game) ?? 0,
      ),
      { replace: true },
    );
  }
  return null;
}

/** @param {AnalysisBoard} study */
function playOn(study) {
  const level = select(
    t('setup.level'),
    LEVELS.map((it) => [`${it}`, t('way.level', { level: it })]),
    `${loadChoices('bot').level}`,
  );
  const start = async () => {
    const { position, turn } = study.analysis ?? {};
    if (turn === null) throw new ApiError({ code: 'game_over' });
    if (!position) return;
    if (parsePosition(position).pawns.includes(null)) {
      throw new ApiError({ code: 'illegal_position', rule: 'absent' });
    }
    study.saveUrl();
    await ensureSession();
    const game = await post('/games', {
      ...study.origin,
      position,
      opponent: 'bot',
      seat: turn,
      level: Number(level.value),
      clock: null,
    });
    await navigate(url`/game/${game.id}`);
  };
  return h('div', { class: 'row' }, button(t('analysis.playOn'), start), level);
}

/** @param {AnalysisBoard} study */
function sharePanel(study) {
  const boxes = h('div', { class: 'stack' });
  const fill = () =>
    patch(
      boxes,
      copyBox(t('challenge.link'), location.origin + study.link),
      copyBox(t('analysis.position'), study.analysis?.position ?? ''),
    );
  const panel = h(
    'details',
    { ontoggle: fill },
    h('summary', {}, t('analysis.share')),
    boxes,
    saveForm(study),
  );
  study.onDraw = () => panel.open && fill();
  return panel;
}
