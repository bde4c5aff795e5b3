/** @import { GameSummary, Profile } from '../api/types.js' */
import { url } from '../api/http.js';
import { dateText, joinParts, playedOnText, signed } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { field, form, select } from '../ui/controls.js';
import { h, setChildren } from '../ui/dom.js';
import { gameRow } from '../ui/game-row.js';
import { pagedList } from '../ui/paged-list.js';

/**
 * A player's games, with filters that survive a reload and Back.
 *
 * @param {Profile} profile
 */
export async function gamesCard(profile) {
  /** @type {Record<string, string>} */
  const saved = history.state?.filter ?? {};
  const results = h('div', { class: 'stack' });
  /** @param {GameSummary} game */
  const row = (game) => {
    const change = game.seats.find(({ playerId }) => playerId === profile.id)?.ratingChange ?? null;
    return gameRow(
      game,
      profile.id,
      joinParts(
        change !== null && signed(change),
        game.playedOn ? playedOnText(game.playedOn) : dateText(game.createdAt),
      ),
    );
  };
  /** @param {Record<string, string>} filter */
  async function load(filter) {
    const games = h('ul', { class: 'games' });
    const more = await pagedList(
      url`/games?player=${profile.id}&limit=20` + query(filter),
      games,
      row,
    );
    setChildren(
      results,
      games.hasChildNodes()
        ? games
        : h('p', { class: 'empty' }, t(query(filter) ? 'filter.noGames' : 'profile.noGames')),
      more,
    );
  }
  const result = select(
    t('filter.result'),
    [
      ['', t('filter.any')],
      ['win', t('standing.won')],
      ['loss', t('standing.lost')],
    ],
    saved.result ?? '',
  );
  result.name = 'result';
  /** @type {(name: 'opponent' | 'since' | 'until', type: string) => Node} */
  const input = (name, type) =>
    field(t(`filter.${name}`), { name, type, required: false, dir: 'auto', value: saved[name] });
  const filters = form(
    'filters',
    (filter) => (history.replaceState({ filter }, ''), load(filter)),
    input('opponent', 'search'),
    h('label', { class: 'field' }, h('span', {}, t('filter.result')), result),
    input('since', 'date'),
    input('until', 'date'),
    h('button', {}, t('filter.apply')),
  );
  await load(saved);
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, t('profile.games')),
    h('details', { open: !!query(saved) }, h('summary', {}, t('filter.title')), filters),
    results,
  );
}

/** @param {Record<string, string>} filter its dates are the user's own days, both included */
function query({ opponent = '', result, since, until }) {
  /** @type {(date: string, time: string) => string} */
  const instant = (date, time) => new Date(`${date}T${time}`).toISOString();
  return [
    opponent.trim() && url`&opponent=${opponent.trim()}`,
    result && url`&result=${result}`,
    since && url`&since=${instant(since, '00:00')}`,
    until && url`&until=${instant(until, '24:00')}`,
  ]
    .filter(Boolean)
    .join('');
}
