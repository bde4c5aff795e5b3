import { tournamentRow } from '../activity/tournaments.js';
import { t } from '../i18n/i18n.js';
import { tournamentsCard } from '../lobby/tournaments.js';
import { h } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';

const OPEN_SHOWN = 200;

/** @type {import('../router.js').AsyncPage} */
export async function tournamentListPage(_, signal) {
  const finished = h('ul', { class: 'people' });
  const more = await pagedList('/tournaments?status=finished&limit=10', finished, tournamentRow);
  const content = h(
    'div',
    { class: 'column stack' },
    tournamentsCard(OPEN_SHOWN, signal),
    finished.hasChildNodes() &&
      h('section', { class: 'card' }, h('h2', {}, t('tournament.past')), finished, more),
  );
  return { title: t('tournament.title'), content };
}
