/** @import { Challenge, List, Pool } from '../api/types.js' */
import { poolText } from '../activity/search.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import {
  challengeActions,
  challengeHeadline,
  challengeTerms,
  challengerText,
  isMine,
} from '../challenge/actions.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { patchControls } from '../ui/settle.js';
import { poll } from '../ui/timers.js';
import { canBeRated, loadChoices } from './choices.js';
import { start } from './start.js';

const REFRESH_MS = 5000;
const SHOWN_AT_FIRST = 3;

/**
 * The games that can start now: open challenges, and the pools in which someone waits.
 *
 * @param {AbortSignal} signal
 */
export function offersCard(signal) {
  const list = h('ul', { class: 'people' });
  let limit = SHOWN_AT_FIRST;
  const more = button(t('action.more'), () => ((limit = Infinity), read()), {
    class: 'plain more',
  });
  const element = h(
    'section',
    { class: 'card challenges', hidden: true },
    h('div', { class: 'row spread' }, h('h2', {}, t('challenge.open')), more),
    list,
  );
  async function read() {
    /** @type {[List<Challenge>, List<Pool>]} */
    const [open, pools] = await Promise.all([get('/challenges/open?limit=20'), get('/queue')]);
    // The activity bar has the user's own live challenges.
    const own = [...activity().challenges.values()].filter((it) => isMine(it) && !isLive(it));
    const rows = [
      ...own.map(challengeRow),
      ...pools.items.filter(othersWaitIn).map(poolRow),
      ...open.items.filter((it) => !isMine(it)).map(challengeRow),
    ];
    element.hidden = !rows.length;
    more.hidden = rows.length <= limit;
    patchControls(list, rows.slice(0, limit));
  }
  poll(read, REFRESH_MS, signal);
  onPlayerMessage(
    ({ type }) => ['ready', 'challenge', 'ticket'].includes(type) && read().catch(() => {}),
    signal,
  );
  return element;
}

/** @param {Pool} pool */
function othersWaitIn(pool) {
  const { ticket, dailyTicket } = activity();
  const own = [ticket, dailyTicket].some((it) => it && poolText(it) === poolText(pool));
  return pool.waiting > 0 && !own && (!pool.rated || canBeRated(pool));
}

/** @param {Pool} pool */
function poolRow(pool) {
  const { mode, size, players, rated, clock } = pool;
  return h(
    'li',
    { class: 'pool' },
    h('p', {}, t('queue.waiting', { count: pool.waiting }), h('small', {}, poolText(pool))),
    button(
      t('way.start'),
      () => start({ ...loadChoices('queue'), mode, size, players, rated, clock }),
      { class: 'primary' },
    ),
  );
}

/** @param {Challenge} challenge */
function challengeRow(challenge) {
  const href = url`/challenge/${challenge.id}`;
  // The id tells two rows with the same text apart.
  return h(
    'li',
    { 'data-id': challenge.id },
    h(
      'p',
      {},
      isMine(challenge)
        ? h('a', { href }, challengeHeadline(challenge))
        : h('span', {}, h('bdi', {}, challengerText(challenge))),
      h('small', {}, challengeTerms(challenge)),
    ),
    challenge.rated && me()?.guest !== false
      ? h('a', { class: 'button', href }, t('challenge.accept'))
      : challengeActions(challenge),
  );
}
