/** @import { Game } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { entriesOf } from '../game/frames.js';
import { t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { AnalysisBoard } from './analysis-board.js';
import { parseTree } from './move-tree.js';

/**
 * A board on which to try moves out for both sides, from a game's position and without the engine.
 *
 * @type {import('../router.js').AsyncPage}
 */
export async function trialPage([id], signal) {
  /** @type {Game} */
  const game = await get(url`/games/${id}`);
  const { mode, size, seats, startPosition } = game;
  const origin = { mode, size, players: seats.length };
  const { position } = await post('/analysis/position', {
    ...origin,
    position: startPosition,
    moves: entriesOf(game),
  });
  const root = parseTree('');
  const study = new AnalysisBoard(
    await post('/analysis/position', { ...origin, position }),
    root,
    signal,
    true,
  );
  const controls = study.controls(
    Math.max(
      0,
      seats.findIndex(({ playerId }) => playerId === me()?.id),
    ),
  );
  const content = study.board.layout(
    study.status,
    h('p', { class: 'notice' }, t('analysis.trialNote')),
    controls,
    study.moveList,
    h('a', { class: 'button primary', href: url`/game/${id}` }, t('activity.toGame')),
  );
  study.goTo(root);
  return { title: t('action.tryMoves'), content, layout: 'at-study' };
}
