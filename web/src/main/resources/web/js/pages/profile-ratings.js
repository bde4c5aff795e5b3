/** @import { Category, List, Profile, Rating, RatingChange } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { dateText, joinParts, ratingText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { chart } from '../ui/chart.js';
import { button } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';

/** @type {Category[]} */
const CATEGORIES = ['live', 'small', 'daily'];

/** The chart's range is widened to multiples of this, so that its ticks are round. */
const RATING_STEP = 50;
/** With more games than this, a dot for each would hide the line. */
const MAX_DOTS = 40;

/**
 * The figures and the chart of one of a player's ratings: at first the one with the most games.
 *
 * @param {Profile} profile
 */
export async function ratingsPanel({ id, ratings }) {
  const played = CATEGORIES.filter((it) => ratings[it].games > 0);
  const [first = 'live'] = [...played].sort((a, b) => ratings[b].games - ratings[a].games);
  const details = h('div', { class: 'stack' });
  const tabs = played.map((category) =>
    button(
      `${t(`category.${category}`)} ${ratingText(ratings[category].value, ratings[category].provisional)}`,
      () => show(category),
    ),
  );

  /** @param {Category} category */
  async function show(category) {
    /** @type {List<RatingChange>} */
    const { items } = await get(url`/players/${id}/rating-history?limit=200&category=${category}`);
    tabs.forEach((tab, at) => tab.setAttribute('aria-pressed', String(played[at] === category)));
    setChildren(
      details,
      statsList(ratings[category]),
      items.length > 0 && ratingChart([...items].reverse()),
    );
  }

  await show(first);
  return h(
    'div',
    { class: 'stack' },
    played.some((it) => it !== 'live') && h('div', { class: 'tabs' }, tabs),
    details,
  );
}

/** @param {Rating} rating */
function statsList({ value, provisional, rank, games, wins }) {
  const entries = [
    [t('leaderboard.rating'), ratingText(value, provisional)],
    [t('leaderboard.rank'), rank === null ? '–' : number(rank)],
    [t('leaderboard.games'), number(games)],
    [t('profile.wins'), number(wins)],
  ];
  return h(
    'dl',
    { class: 'figures' },
    entries.map(([name, figure]) => h('div', {}, h('dt', {}, name), h('dd', {}, figure))),
  );
}

/** @param {RatingChange[]} changes oldest first */
function ratingChart(changes) {
  const ratings = [changes[0].before, ...changes.map(({ after }) => after)];
  const low = (Math.ceil(Math.min(...ratings) / RATING_STEP) - 1) * RATING_STEP;
  const high = (Math.floor(Math.max(...ratings) / RATING_STEP) + 1) * RATING_STEP;
  const { element } = chart({
    label: t('profile.chart', { from: ratings[0], to: ratings[changes.length] }),
    width: changes.length,
    range: [low, high],
    tick: number,
    lines: [
      { className: 'seat-0', points: ratings.map((rating, index) => [index, rating]), base: low },
    ],
    dots: (changes.length > MAX_DOTS ? [] : changes).map(
      ({ after, at, voided, refund, restored }, index) => ({
        className: voided || refund ? 'voided' : 'seat-0',
        point: [index + 1, after],
        title: joinParts(
          number(after),
          dateText(at),
          voided && t('standing.voided'),
          refund && t(restored ? 'refund.restored' : 'refund.entry'),
        ),
      }),
    ),
  });
  const dates = [changes[0], changes[changes.length - 1]].map(({ at }) =>
    h('small', { dir: 'auto' }, dateText(at)),
  );
  const refunds = changes.filter(({ voided }) => voided).length;
  return h(
    'div',
    {},
    element,
    h('div', { class: 'row spread', dir: 'ltr' }, dates),
    refunds > 0 && h('small', {}, t('refund.inChart', { count: refunds })),
  );
}
