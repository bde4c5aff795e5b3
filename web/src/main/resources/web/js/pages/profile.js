/** @import { List, Profile, RatingChange } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { withdrawOffers } from '../activity/withdraw.js';
import { logOut, me } from '../api/session.js';
import { dateText, joinParts, ratingText } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { chart } from '../ui/chart.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { displayName, presenceLabel } from '../ui/names.js';
import { confirmLeavingGuest } from './login.js';
import { gamesCard } from './profile-games.js';
import { placingsCard } from './profile-placings.js';
import { relationTo } from './profile-relation.js';

/** The chart's range is widened to multiples of this, so that its ticks are round. */
const RATING_STEP = 50;
/** With more games than this, a dot for each would hide the line. */
const MAX_DOTS = 40;

/** @type {AsyncPage} */
export async function profilePage([username], signal) {
  /** @type {[Profile, List<RatingChange>]} */
  const [profile, { items: changes }] = await Promise.all([
    get(url`/players/${username}`),
    get(url`/players/${username}/rating-history?limit=200`),
  ]);
  const own = profile.id === me()?.id;
  const [games, relation, presence, placings] = await Promise.all([
    gamesCard(profile),
    !own && relationTo(profile),
    get(url`/presence?players=${profile.id}`),
    placingsCard(profile.id),
  ]);
  const title = displayName(profile.username, profile.guest, profile.bot);
  const content = h(
    'div',
    { class: 'column stack' },
    h(
      'section',
      { class: 'card' },
      h(
        'div',
        { class: 'row spread' },
        h('h1', {}, h('bdi', {}, title)),
        own ? ownControls(profile, signal) : presence.items.map(presenceLabel),
      ),
      relation,
      profile.banned && h('p', { class: 'problem' }, t('error.banned')),
      !profile.guest && statsList(profile),
      changes.length > 0 && ratingChart([...changes].reverse()),
    ),
    placings,
    games,
  );
  return { title, content };
}

/**
 * @param {Profile} profile
 * @param {AbortSignal} signal
 */
function ownControls({ guest }, signal) {
  const leave = async () => {
    if (await confirmLeavingGuest(t('account.logOut'), signal)) {
      await withdrawOffers();
      await logOut().finally(() => navigate('/'));
    }
  };
  return h(
    'div',
    { class: 'row' },
    h('a', { class: 'button', href: '/account' }, t('account.title')),
    guest && h('a', { class: 'button', href: '/login' }, t('account.logIn')),
    button(t('account.logOut'), leave),
  );
}

/** @param {Profile} profile */
function statsList({ rating: { value, provisional, rank, games, wins } }) {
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
