/** @import { List, Setup, Ticket, TimeControl } from '../api/types.js' */
import { get } from '../api/client.js';
import { request } from '../api/connection.js';
import { ApiError, hasCode, url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { clockText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate, pageSignal } from '../router.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h, patch } from '../ui/dom.js';
import { toastError } from '../ui/notifications.js';
import { repeat } from '../ui/timers.js';

const TICK_MS = 250;

/**
 * Starts a search in place of any other of its pace, or returns the user to the game that they are in. The
 * player's stream keeps the ticket alive, and says when the game has started.
 *
 * @param {Setup & { rated: boolean, clock?: TimeControl, alsoCasual?: boolean }} pool
 * @returns {Promise<void>}
 */
export async function joinQueue(pool) {
  try {
    await request(
      { type: 'seek', ...pool },
      (message) => message.type === 'ticket' && isFor(message.ticket, pool),
    );
  } catch (error) {
    if (hasCode(error, 'already_queued')) {
      /** @type {List<Ticket>} */
      const { items } = await get('/queue/tickets');
      const held = items.find((ticket) => isDaily(ticket) === isDaily(pool));
      if (!held || (await cancelSearch(held))) await joinQueue(pool);
    } else if (hasCode(error, 'queue_cooldown')) {
      showCooldown(error, () => joinQueue(pool), pageSignal());
    } else await returnToGame(error);
  }
}

/**
 * Whether the ticket answers this search. One for another pool may be replayed meanwhile.
 *
 * @param {Ticket} ticket
 * @param {Parameters<typeof joinQueue>[0]} pool
 */
const isFor = (ticket, { mode, size, players, rated, clock }) =>
  isDaily(ticket) === isDaily({ clock }) &&
  (ticket.status === 'matched' ||
    (ticket.status === 'searching' &&
      ticket.mode === mode &&
      ticket.size === size &&
      ticket.players === players &&
      ticket.rated === rated &&
      (!clock ||
        (ticket.clock.initialSeconds === clock.initialSeconds &&
          ticket.clock.incrementSeconds === clock.incrementSeconds))));

/**
 * @param {Ticket} ticket
 * @returns {Promise<boolean>} false if an opponent has been found, so that the game is about to open
 */
export async function cancelSearch(ticket) {
  try {
    await request(
      { type: 'cancelSeek', ticketId: ticket.id },
      (message) =>
        message.type === 'ticket' &&
        message.ticket.id === ticket.id &&
        ['cancelled', 'expired'].includes(message.ticket.status),
    );
  } catch (error) {
    if (hasCode(error, 'already_matched')) return false;
    throw error;
  }

  return true;
}

/**
 * Opens the game that an `already_playing` error names. Any other error is thrown again.
 *
 * @param {unknown} error
 */
export async function returnToGame(error) {
  if (!(error instanceof ApiError && error.problem.gameId)) throw error;
  toastError(error);
  await navigate(url`/game/${error.problem.gameId}`);
}

/**
 * Counts down to when the user may search again.
 *
 * @param {ApiError} error
 * @param {() => Promise<void>} retry
 * @param {AbortSignal} signal
 */
function showCooldown({ problem }, retry, signal) {
  const until = performance.now() + (problem.retryAfterSeconds ?? 0) * 1000;
  const shown = new AbortController();
  const close = () => shown.abort();
  const left = h('p', { class: 'waited', role: 'timer' });
  const again = button(t('way.queue'), () => (close(), retry()), { class: 'primary' });
  const tick = () => {
    patch(left, clockText(Math.ceil((until - performance.now()) / 1000) * 1000));
    again.disabled = performance.now() < until;
  };
  tick();
  repeat(tick, TICK_MS, shown.signal);
  signal.addEventListener('abort', close);
  const buttons = h('div', { class: 'row' }, button(t('action.cancel'), close), again);
  if (!signal.aborted) openDialog(t('error.queue_cooldown'), shown.signal, close, left, buttons);
}
