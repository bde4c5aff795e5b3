/** @import { Tournament } from '../api/types.js' */
import { tournamentPath } from '../activity/tournaments.js';
import { url } from '../api/http.js';
import { dateText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';

/**
 * A player's final places in tournaments. Null if there are none, or if they cannot be read now.
 *
 * @param {string} playerId
 */
export async function placingsCard(playerId) {
  const list = h('ul', { class: 'games' });
  const more = await pagedList(url`/tournaments/placings/${playerId}?limit=5`, list, row).catch(
    () => null,
  );
  return list.hasChildNodes()
    ? h('section', { class: 'card placings' }, h('h2', {}, t('tournament.title')), list, more)
    : null;
}

/** @param {{ rank: number, tournament: Tournament }} placing */
const row = ({ rank, tournament }) =>
  h(
    'li',
    {},
    h(
      'a',
      { class: 'game-row', href: tournamentPath(tournament) },
      h('span', {}, h('bdi', {}, tournament.name)),
      h('b', {}, t('tournament.place', { rank, count: tournament.players })),
      h('small', {}, dateText(tournament.startsAt)),
    ),
  );
