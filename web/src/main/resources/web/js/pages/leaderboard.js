/** @import { Standing } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { me } from '../api/session.js';
import { ratingText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { playerLink } from '../ui/names.js';
import { paged } from '../ui/paged.js';

const COLUMNS = /** @type {const} */ (['rank', 'player', 'rating', 'games']);

/** @type {AsyncPage} */
export async function leaderboardPage() {
  const title = t('nav.leaderboard');
  const rows = h('tbody');
  const more = await paged('/leaderboard?limit=50', rows, row);
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      COLUMNS.map((column) => h('th', {}, t(`leaderboard.${column}`))),
    ),
  );
  const content = h(
    'section',
    { class: 'card column' },
    h('h1', {}, title),
    rows.hasChildNodes()
      ? h('table', { class: 'leaderboard' }, head, rows)
      : h('p', { class: 'empty' }, t('leaderboard.empty')),
    more,
    h('small', {}, t('leaderboard.note')),
  );
  return { title, content };
}

/** @param {Standing} standing */
function row({ rank, username, rating, provisional, games }) {
  return h(
    'tr',
    { class: username === me()?.username && 'mine' },
    h('td', {}, number(rank)),
    h('td', {}, playerLink(username)),
    h('td', {}, ratingText(rating, provisional)),
    h('td', {}, number(games)),
  );
}
