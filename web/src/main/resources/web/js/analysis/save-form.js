/** @import { AnalysisBoard } from './analysis-board.js' */
import { post } from '../api/client.js';
import { url } from '../api/http.js';
import { ensureSession } from '../api/session.js';
import { seatLabel } from '../board/study-board.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { field, form, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { endOfLine, pathTo } from './move-tree.js';
import { explain, pastedRecord } from './paste-form.js';

/**
 * Saves the line that is shown as an imported game, and opens its review.
 *
 * @param {AnalysisBoard} study
 */
export function saveForm(study) {
  const { origin } = study;
  const seats = Array.from({ length: origin.players }, (_, seat) => seat);
  const side = select(t('import.seat'), [['', t('import.noSeat')], ...seats.map(seatOption)], '');
  /** @param {Record<string, string>} values */
  const save = async ({ title }) => {
    study.saveUrl();
    await ensureSession();
    const moves = pathTo(endOfLine(study.node)).map(({ move }) => move);
    const game = await post('/games/import', {
      // Only the pasted text has the result, the names and the date.
      ...(pastedRecord(origin, moves) ?? { ...origin, moves }),
      title,
      seat: side.value ? Number(side.value) : null,
    }).catch(explain);
    await navigate(url`/game/${game.id}/review`);
  };
  return form(
    'stack save',
    save,
    field(t('import.title'), {
      name: 'title',
      required: false,
      maxlength: 100,
      dir: 'auto',
      autocapitalize: 'sentences',
    }),
    h('label', { class: 'field' }, h('span', {}, t('import.seat')), side),
    h('button', {}, t('analysis.save')),
  );
}

/**
 * @param {number} seat
 * @returns {[string, string]}
 */
const seatOption = (seat) => [`${seat}`, seatLabel(seat)];
