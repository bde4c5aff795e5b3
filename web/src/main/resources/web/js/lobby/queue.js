/** @import { List, Pool, Setup, Ticket } from '../api/types.js' */
import { call, get, post } from '../api/client.js';
import { ApiError, hasCode, isTransient, url } from '../api/http.js';
import { me } from '../api/session.js';
import { clockText, joinParts, ratedText, setupText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h, patch } from '../ui/dom.js';
import { toast, toastError } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';
import { sleep, repeat } from '../ui/timers.js';

const POLL_SECONDS = 25;
const RETRY_MS = 1500;
const POOL_POLL_MS = 5000;
const TICK_MS = 250;

/**
 * Finds an opponent, or returns the user to the search or the game that they are already in.
 *
 * @param {Setup & { rated: boolean }} pool
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function joinQueue(pool, signal) {
  try {
    await waitForMatch(await post('/queue/tickets', pool), signal);
  } catch (error) {
    if (hasCode(error, 'queue_cooldown')) {
      return showCooldown(error, () => joinQueue(pool, signal), signal);
    }
    if (!(error instanceof ApiError && hasCode(error, 'already_playing', 'already_queued'))) {
      throw error;
    }
    const { gameId } = error.problem;
    toastError(error);
    await (gameId ? navigate(url`/game/${gameId}`) : resumeQueue(signal));
  }
}

/**
 * Resumes a search that a reload interrupted.
 *
 * @param {AbortSignal} signal
 */
export async function resumeQueue(signal) {
  /** @type {List<Ticket> | null} */
  const tickets = me() && (await get('/queue/tickets').catch(() => null));
  const ticket = tickets?.items.find(({ status }) => status === 'searching');
  if (ticket && !signal.aborted) await waitForMatch(ticket, signal);
}

/**
 * @param {Ticket} issued
 * @param {AbortSignal} signal
 */
async function waitForMatch(issued, signal) {
  const path = url`/queue/tickets/${issued.id}`;
  // Ignore `already_matched`: the poll will return the game.
  const cancel = () =>
    call('DELETE', path).catch((error) => hasCode(error, 'already_matched') || toastError(error));
  const search = new AbortController();
  if (signal.aborted) cancel();
  else showSearch(issued, cancel, search.signal);
  signal.addEventListener('abort', () => (search.abort(), cancel()), { signal: search.signal });
  let ticket = issued;
  try {
    while (ticket.status === 'searching') {
      ticket = await get(`${path}?waitSeconds=${POLL_SECONDS}`).catch((error) => {
        if (!isTransient(error)) throw error;
        return sleep(RETRY_MS).then(() => issued);
      });
    }
  } finally {
    search.abort();
  }
  if (ticket.gameId && ticket.status === 'matched') {
    playSound('found');
    await navigate(url`/game/${ticket.gameId}`);
  }
  if (ticket.status === 'expired') toast(t('queue.expired'));
}

/**
 * @param {Ticket} ticket
 * @param {() => unknown} cancel
 * @param {AbortSignal} signal
 */
function showSearch(ticket, cancel, signal) {
  const since = performance.now() - ticket.waitedMs;
  const waited = h('p', { class: 'waited', role: 'timer' });
  const poolStats = h('small', { class: 'pool-stats' });
  const tick = () => patch(waited, clockText(performance.now() - since));
  const refreshPoolStats = async () => {
    /** @type {List<Pool> | null} */
    const pools = await get('/queue').catch(() => null);
    const keys = /** @type {const} */ (['mode', 'size', 'players', 'rated']);
    const pool = pools?.items.find((it) => keys.every((key) => it[key] === ticket[key]));
    patch(
      poolStats,
      pool
        ? joinParts(
            t('queue.waiting', { count: pool.waiting }),
            pool.typicalWaitMs !== null &&
              t('queue.typical', { time: clockText(pool.typicalWaitMs) }),
          )
        : t('live.reconnecting'),
    );
  };
  const options = h('p', {}, joinParts(ratedText(ticket.rated), setupText(ticket)));
  openDialog(
    t('queue.title'),
    signal,
    cancel,
    options,
    waited,
    poolStats,
    button(t('action.cancel'), cancel),
  );
  tick();
  refreshPoolStats();
  repeat(tick, TICK_MS, signal);
  repeat(refreshPoolStats, POOL_POLL_MS, signal);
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
