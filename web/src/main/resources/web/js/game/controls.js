/** @import { GameView } from './game-view.js' */
/** @import { LiveGame } from './live-game.js' */
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { patchControls, settle } from '../ui/settle.js';
import { actionsFor, answersFor, newGameLink } from './actions.js';
import { watchAbsence } from './away.js';
import { statusLine } from './status.js';

/**
 * The two rows under the board: the status with its answers, and the user's own actions. A move's
 * confirmation covers only the second.
 *
 * @param {LiveGame} live
 * @param {GameView} view
 * @param {() => unknown} review
 * @param {AbortSignal} inPlay aborts when the user leaves the page, or is no longer in play
 */
export function gameControls(live, view, review, inPlay) {
  const status = statusLine(live);
  const answers = h('div', { class: 'answers' });
  const actions = h('div', { class: 'actions row' });
  const { confirmation } = view.input;
  const opponentAbsent = watchAbsence(live, inPlay);
  let confirming = false;
  return {
    rows: [
      h('div', { class: 'question' }, status.element, answers),
      h('div', { class: 'prompt' }, actions, confirmation),
    ],
    tick() {
      const { game, over } = live;
      status.tick();
      patchControls(answers, answersFor(live, opponentAbsent()));
      status.element.classList.toggle('asks', answers.hasChildNodes());
      patchControls(
        actions,
        actionsFor(live, inPlay),
        hasReview(game) && view.review.element.hidden && button(t('review.title'), review),
        over && !game.tournamentId && game.kind !== 'import' && newGameLink(),
        over &&
          game.ply > 0 &&
          button(t('nav.analysis'), () => navigate(url`/analysis/${game.id}#${String(view.ply)}`)),
      );
      if (confirming && confirmation.hidden) settle(actions);
      confirming = !confirmation.hidden;
    },
  };
}

/** @param {import('../api/types.js').Game} game */
export const hasReview = ({ status, kind, ply }) =>
  (status === 'finished' || kind === 'import') && ply > 0;
