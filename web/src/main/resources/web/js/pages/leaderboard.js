/** @import { Category, Profile, Standing } from '../api/types.js' */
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
const BOARDS = /** @type {const} */ (['live', 'small', 'daily', 'bots']);

/** @type {AsyncPage} */
export async function leaderboardPage([asked]) {
  const shown = BOARDS.find((it) => it === asked) ?? 'live';
  const bots = shown === 'bots';
  const category = bots ? 'live' : shown;
  const title = t(bots ? 'leaderboard.bots' : 'nav.leaderboard');
  const results = h('div', { class: 'stack', 'aria-live': 'polite' });
  const ranking = await rankingTable(category, bots);
  let latest = '';

  /** @param {string} part of a name */
  async function search(part) {
    latest = part;
    history.replaceState({ search: part }, '');
    if (part) await sleep(DEBOUNCE_MS);
    if (part !== latest) return;
    const found = part
      ? await searchTable(part, category).catch((error) => [
          h('p', { class: 'problem' }, errorText(error)),
        ])
      : ranking;
    if (part === latest) setChildren(results, found);
  }

  const value = history.state?.search ?? '';
  await search(value);
  const content = h(
    'section',
    { class: 'card column' },
    h('h1', {}, title),
    h(
      'nav',
      { class: 'tabs', 'aria-label': t('category.title') },
      BOARDS.map((board) =>
        h(
          'a',
          {
            href: board === 'live' ? '/leaderboard' : `/leaderboard/${board}`,
            'aria-current': board === shown && 'page',
          },
          t(board === 'bots' ? 'leaderboard.bots' : `category.${board}`),
        ),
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
    h('small', {}, t('leaderboard.note', { days: category === 'daily' ? 90 : 30 })),
  );
  return { title, content };
}

/**
 * The user's row is pinned at the top until a loaded page includes it.
 *
 * @param {Category} category
 * @param {boolean} bot whether it is the bots' ladder
 */
async function rankingTable(category, bot) {
  const player = me();
  const rows = h('tbody');
  const own = h('tbody', { class: 'own-row' });
  const [more, profile] = await Promise.all([
    pagedList(
      url`/leaderboard?limit=50&category=${category}&pool=${bot ? 'bots' : 'people'}`,
      rows,
      (/** @type {Standing} */ standing) => {
        if (standing.username === player?.username) own.hidden = true;
        return row(standing);
      },
    ),
    player && !player.guest && !!player.bot === bot && get(url`/players/${player.username}`),
  ]);
  if (profile && !own.hidden) own.append(profileRow(profile, category));

  const empty = !rows.hasChildNodes() && h('p', { class: 'empty' }, t('leaderboard.empty'));
  return [(!empty || profile) && table(own, rows), empty, more];
}

/**
 * @param {string} part
 * @param {Category} category
 */
async function searchTable(part, category) {
  const rows = h('tbody');
  const more = await pagedList(
    url`/players?q=${part}&limit=50`,
    rows,
    (/** @type {Profile} */ profile) => profileRow(profile, category),
  );
  return rows.hasChildNodes()
    ? [table(rows), more]
    : [h('p', { class: 'empty' }, t('leaderboard.nobody'))];
}

/** @param {...Node} bodies */
function table(...bodies) {
  const names = COLUMNS.map((column) => h('th', {}, t(`leaderboard.${column}`)));
  return h('table', { class: 'leaderboard' }, h('thead', {}, h('tr', {}, names)), bodies);
}

/**
 * @param {Profile} profile
 * @param {Category} category
 */
const profileRow = ({ username, bot, ratings }, category) =>
  row({ ...ratings[category], username, bot, rating: ratings[category].value });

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
