/** @import { List, Tournament } from '../api/types.js' */
import { isOver, tournamentRow } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { watchTournaments } from '../lobby/tournaments.js';
import { h } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';
import { patchControls } from '../ui/settle.js';

const OPEN_SHOWN = 200;

/** @type {import('../router.js').AsyncPage} */
export async function tournamentListPage(_, signal) {
  const finished = h('ul', { class: 'people' });
  /** @type {[Node, List<Tournament> | null]} */
  const [more, mine] = await Promise.all([
    pagedList('/tournaments?status=finished&limit=10', finished, tournamentRow),
    me() && get('/tournaments/mine'),
  ]);
  const open = h('ul', { class: 'people' });
  watchTournaments(
    OPEN_SHOWN,
    (all) =>
      patchControls(
        open,
        all.length ? all.map(tournamentRow) : h('li', { class: 'empty' }, t('tournament.none')),
      ),
    signal,
  );
  const own = mine?.items.filter(isOver) ?? [];
  const content = h(
    'div',
    { class: 'column stack' },
    h(
      'section',
      { class: 'card tournaments' },
      h('h1', {}, t('tournament.title')),
      open,
      h('a', { class: 'button', href: '/tournaments/new' }, t('tournament.create')),
    ),
    own.length > 0 &&
      h(
        'section',
        { class: 'card own-past' },
        h('h2', {}, t('tournament.ownPast')),
        h('ul', { class: 'people' }, own.map(tournamentRow)),
      ),
    finished.hasChildNodes() &&
      h('section', { class: 'card' }, h('h2', {}, t('tournament.past')), finished, more),
  );
  return { title: t('tournament.title'), content };
}
