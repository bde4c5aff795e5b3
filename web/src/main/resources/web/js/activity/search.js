/** @import { List, Pool, Ticket } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { url } from '../api/http.js';
import { isDaily, isLive } from '../api/pace.js';
import { activity } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { clockText, joinParts, ratedText, setupText, timeControlText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { loadChoices } from '../lobby/choices.js';
import { cancelSearch, joinQueue } from '../lobby/queue.js';
import { navigate } from '../router.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { repeat } from '../ui/timers.js';

const TICK_MS = 250;
const POOL_POLL_MS = 5000;
const SUGGEST_AFTER_MS = 15_000;
const POOLS_SUGGESTED = 3;

/** @param {Pool | Ticket} pool */
export const poolText = (pool) =>
  joinParts(ratedText(pool.rated), setupText(pool), timeControlText(pool.clock));

/**
 * A search in progress. After a while it offers a daily game, a bot, and the pools in which others wait.
 *
 * @param {Ticket & { since: number }} ticket
 * @param {AbortSignal} signal
 */
export function searchItem(ticket, signal) {
  const waited = h('span', { role: 'timer' });
  const stats = h('span');
  const elsewhere = h('div', { class: 'row' });
  const daily = h('div', { class: 'row' });
  const suggestions = h(
    'div',
    { class: 'suggestions row' },
    daily,
    button(t('queue.bot', { level: ticket.botLevel }), () => playBot(ticket)),
    elsewhere,
  );
  const tick = () => {
    const ms = performance.now() - ticket.since;
    patch(waited, clockText(ms));
    suggestions.hidden = ms < SUGGEST_AFTER_MS;
  };
  const refresh = async () => {
    /** @type {List<Pool> | null} */
    const pools = await get('/queue').catch(() => null);
    const own = pools?.items.find((pool) => poolText(pool) === poolText(ticket));
    patch(stats, own ? (own.pauseReason ?? statsText(own, ticket)) : t('live.reconnecting'));
    patch(daily, !activity().dailyTicket && dailyOffer(pools?.items ?? [], ticket, daily));
    patch(
      elsewhere,
      (pools?.items ?? [])
        .filter(
          (pool) =>
            pool !== own && isLive(pool) && pool.waiting > 0 && !(pool.rated && me()?.guest),
        )
        .sort((a, b) => b.waiting - a.waiting)
        .slice(0, POOLS_SUGGESTED)
        .map((pool) =>
          button(t('queue.switch', { count: pool.waiting, pool: poolText(pool) }), () =>
            switchTo(pool, ticket),
          ),
        ),
    );
  };
  tick();
  refresh();
  repeat(tick, TICK_MS, signal);
  repeat(() => document.hidden || refresh(), POOL_POLL_MS, signal);
  return h(
    'div',
    { class: 'activity search' },
    h(
      'p',
      {},
      h('b', {}, t(ticket.paused ? 'queue.paused' : 'queue.title'), t('app.separator'), waited),
      h('small', {}, poolText(ticket), t('app.separator'), stats),
    ),
    h(
      'div',
      { class: 'row' },
      button(t('action.cancel'), () => cancelSearch(ticket)),
    ),
    suggestions,
  );
}

/** @param {Ticket} ticket */
async function playBot({ mode, size, players, botLevel }) {
  // Without a clock, the game can wait while the user plays the opponent who is found.
  const game = await post('/games', {
    opponent: 'bot',
    mode,
    size,
    players,
    level: botLevel,
    clock: null,
  });
  await navigate(url`/game/${game.id}`);
}

/**
 * @param {Pool} pool
 * @param {Ticket} ticket
 */
async function switchTo({ mode, size, players, rated, clock }, ticket) {
  if (await cancelSearch(ticket)) await joinQueue({ mode, size, players, rated, clock });
}

/**
 * @param {Pool} pool a wait that others had says nothing to someone who is alone
 * @param {Ticket} ticket
 */
function statsText({ waiting, typicalWaitMs }, { othersCalled }) {
  if (waiting <= 1) return t(othersCalled ? 'queue.othersCalled' : 'queue.alone');
  return joinParts(
    t('queue.waiting', { count: waiting }),
    typicalWaitMs !== null &&
      typicalWaitMs >= 1000 &&
      t('queue.typical', { time: clockText(typicalWaitMs) }),
  );
}

/**
 * A button that also searches in the daily pool that is most like the ticket's.
 *
 * @param {Pool[]} pools
 * @param {Ticket} ticket
 * @param {HTMLElement} place is emptied once the search has begun
 */
function dailyOffer(pools, ticket, place) {
  const pool = pools.find(
    (it) => isDaily(it) && setupText(it) === setupText(ticket) && (ticket.rated || !it.rated),
  );
  if (!pool) return null;
  const { mode, size, players, rated, clock } = pool;
  const seek = async () => {
    await joinQueue({
      mode,
      size,
      players,
      rated,
      clock,
      alsoCasual: loadChoices('queue').alsoCasual,
    });
    patch(place);
  };
  return button(t('queue.dailyOffer', { clock: timeControlText(clock) }), seek, {
    class: 'primary',
  });
}
