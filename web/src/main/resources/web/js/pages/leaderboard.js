/** @import { Profile, Standing } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { ratingText } from '../i18n/format.js';
import { errorText, number, t } from '../i18n/i18n.js';
import { field } from '../ui/controls.js';
import { setChildren, h } from '../ui/dom.js';
import { playerLink } from '../ui/names.js';
import { pagedList } from '../ui/paged-list.js';
import { sleep } from '../ui/timers.js';

const COLUMNS = /** @type {const} */ (['rank', 'player', 'rating', 'games']);
const DEBOUNCE_MS = 250;

/** @type {AsyncPage} */
export async function leaderboardPage([botsAsked]) {
  const bots = !!botsAsked;
  const title = t(bots ? 'leaderboard.bots' : 'nav.leaderboard');
  const results = h('div', { class: 'stack', 'aria-live': 'polite' });
  const ranking = await rankingTable(bots);
  let latest = '';

  /** @param {string} part of a name */
  async function search(part) {
    latest = part;
    history.replaceState({ search: part }, '');
    if (part) await sleep(DEBOUNCE_MS);
    if (part !== latest) return;
    const found = part
      ? await searchTable(part).catch((error) => [h('p', { class: 'problem' }, errorText(error))])
      : ranking;
    if (part === latest) setChildren(results, found);
  }

  const value = history.state?.search ?? '';
  await search(value);
  const content = h(
    'section',
    { class: 'card column' },
    h(
      'div',
      { class: 'row spread' },
      h('h1', {}, title),
      h(
        'a',
        { href: bots ? '/leaderboard' : '/leaderboard/bots' },
        t(bots ? 'leaderboard.people' : 'leaderboard.bots'),
      ),
    ),
    field(t('leaderboard.search'), {
      type: 'search',
      dir: 'auto',
      maxlength: 24,
      required: false,
      value,
      oninput: (event) => search(event.target.value.trim()),
    }),
    results,
    h('small', {}, t('leaderboard.note')),
  );
  return { title, content };
}

/**
 * The user's row is pinned at the top until a loaded page includes it.
 *
 * @param {boolean} bot whether it is the bots' ladder
 */
async function rankingTable(bot) {
  const player = me();
  const rows = h('tbody');
  const own = h('tbody', { class: 'own-row' });
  const [more, profile] = await Promise.all([
    pagedList(
      url`/leaderboard?limit=50&pool=${bot ? 'bots' : 'people'}`,
      rows,
      (/** @type {Standing} */ standing) => {
        if (standing.username === player?.username) own.hidden = true;
        return row(standing);
      },
    ),
    player && !player.guest && !!player.bot === bot && get(url`/players/${player.username}`),
  ]);
  if (profile && !own.hidden) own.append(profileRow(profile));

  const empty = !rows.hasChildNodes() && h('p', { class: 'empty' }, t('leaderboard.empty'));
  return [(!empty || profile) && table(own, rows), empty, more];
}

/** @param {string} part */
async function searchTable(part) {
  const rows = h('tbody');
  const more = await pagedList(url`/players?q=${part}&limit=50`, rows, profileRow);
  return rows.hasChildNodes()
    ? [table(rows), more]
    : [h('p', { class: 'empty' }, t('leaderboard.nobody'))];
}

/** @param {...Node} bodies */
function table(...bodies) {
  const names = COLUMNS.map((column) => h('th', {}, t(`leaderboard.${column}`)));
  return h('table', { class: 'leaderboard' }, h('thead', {}, h('tr', {}, names)), bodies);
}

/** @param {Profile} profile */
const profileRow = ({ username, bot, rating }) =>
  row({ ...rating, username, bot, rating: rating.value });

/** @param {Omit<Standing, 'rank'> & { rank: number | null }} standing */
function row({ rank, username, rating, provisional, games, bot }) {
  return h(
    'tr',
    { class: username === me()?.username && 'mine' },
    h('td', {}, rank === null ? '–' : number(rank)),
    h('td', {}, playerLink(username, false, bot)),
    h('td', {}, ratingText(rating, provisional)),
    h('td', {}, number(games)),
  );
}
