/** @import { Frame } from '../board/notation.js' */
/** @import { LiveGame } from './live-game.js' */
import { isDaily } from '../api/pace.js';
import { isWall } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { field, form } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h, patch } from '../ui/dom.js';
import { positionText } from './text.js';

/**
 * A text alternative to the board: a description of the position, and an input for moves.
 *
 * @param {LiveGame} live
 */
export function keyboardPanel(live) {
  const position = h('p');
  const entry = form(
    'entry',
    async ({ move }) => {
      const question = t('keyboard.confirm', { move });
      if (
        isDaily(live.game) &&
        live.myTurn &&
        !(await confirmDialog(question, t('keyboard.play'), pageSignal()))
      ) {
        return;
      }
      live.play(move);
      entry.reset();
    },
    field(
      t('keyboard.move'),
      { name: 'move', dir: 'ltr', autocomplete: 'off', maxlength: 16 },
      t('keyboard.example'),
    ),
  );
  return {
    element: h(
      'details',
      {},
      h('summary', {}, t('keyboard.title')),
      entry,
      position,
      h('p', {}, t('board.keys')),
    ),
    /** @param {Frame} frame */
    draw(frame) {
      const steps = live.myTurn ? live.game.legalMoves.filter((move) => !isWall(move)) : [];
      entry.hidden = live.over || !live.mySeats.length;
      patch(
        position,
        positionText(live.game, frame),
        steps.length > 0 && ` ${t('spoken.steps', { steps: steps.join(', ') })}`,
      );
    },
  };
}
