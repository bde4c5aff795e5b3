// The parts of a game's page that only an imported game has.

/** @import { Game } from '../api/types.js' */
import { call } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { me } from '../api/session.js';
import { playedOnText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/notifications.js';

/** @param {Game} game */
export const importDetails = ({ title, playedOn }) =>
  !!(title || playedOn) &&
  h(
    'span',
    { class: 'import-details' },
    title && h('b', {}, h('bdi', {}, title)),
    title && playedOn && t('app.separator'),
    playedOn && playedOnText(playedOn),
  );

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function deleteImportButton({ id, importerId }, signal) {
  if (!importerId || importerId !== me()?.id) return null;
  const remove = async () => {
    if (!(await confirmDialog(t('import.deleteQuestion'), t('import.delete'), signal))) return;
    await call('DELETE', url`/games/${id}`).catch((error) => {
      // Another tab, or a try whose answer was lost, has deleted it already.
      if (!hasCode(error, 'not_found')) throw error;
    });
    toast(t('import.deleted'));
    await navigate(url`/player/${importerId}`, { replace: true });
  };
  return h('div', { class: 'row' }, button(t('import.delete'), remove));
}
