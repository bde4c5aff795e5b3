/** @import { Game } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { get, post } from '../api/client.js';
import { hasCode, url } from '../api/http.js';
import { ensureSession, me } from '../api/session.js';
import { gamePage } from '../game/page.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { toast } from '../ui/notifications.js';

/**
 * The invitation link. Joins the table, as a guest if needed, or spectates if it is full.
 *
 * @type {AsyncPage}
 */
export async function tablePage([code], signal) {
  // The game page set this URL, so this is a reload or back navigation, not a request to join.
  if (history.state?.gameId) return gamePage([history.state.gameId], signal);
  /** @type {Game} */
  const table = await get(url`/tables/${code}`);
  const enter = async () => {
    const game = table.status === 'waiting' ? await join(code, table) : table;
    const seated = game.seats.some(({ playerId }) => playerId === me()?.id);
    if (game.status === 'finished' || game.status === 'aborted') toast(t('error.game_over'));
    else if (!seated) toast(t('error.table_full'));
    if (!signal.aborted) await navigate(url`/game/${game.id}`, { replace: true });
    return null;
  };
  return enter().catch(async (error) => {
    if (!hasCode(error, 'host_away')) throw error;
    return (await import('../challenge/host-away.js')).hostAwayView(table, enter, signal);
  });
}

/**
 * @param {string} code
 * @param {Game} table
 * @returns {Promise<Game>} the table as it was, if it has filled or closed since
 */
async function join(code, table) {
  await ensureSession();
  return post(url`/tables/${code}/join`).catch((error) => {
    if (!hasCode(error, 'table_full', 'game_over')) throw error;
    return table;
  });
}
