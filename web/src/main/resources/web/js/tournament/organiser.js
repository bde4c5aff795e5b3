/** @import { Tournament } from '../api/types.js' */
import { isOver } from '../activity/tournaments.js';
import { call } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';

/**
 * What the organiser or an admin can do. Null for anyone else, and once it is over.
 *
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
export function organiserControls(tournament, signal) {
  const user = me();
  if (!user || isOver(tournament) || (tournament.organiser !== user.username && !user.admin)) {
    return null;
  }
  /** @type {(method: string, rest: string) => Promise<unknown>} */
  const send = (method, rest) => call(method, url`/tournaments/${tournament.id}` + rest);
  const callOff = async () =>
    (await confirmDialog(t('tournament.callOffQuestion'), t('tournament.callOff'), signal)) &&
    send('POST', '/cancel');
  return {
    buttons: [
      tournament.status === 'created' &&
        button(t('tournament.startNow'), () => send('POST', '/start')),
      button(t('tournament.callOff'), callOff),
    ],
    /** @type {(name: string, playerId: string) => Promise<unknown>} */
    remove: async (name, playerId) =>
      (await confirmDialog(
        t('tournament.removeQuestion', { name }),
        t('tournament.remove'),
        signal,
      )) && send('DELETE', url`/players/${playerId}`),
  };
}
