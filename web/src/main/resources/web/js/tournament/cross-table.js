/** @import { CrossTableCell, CrossTableRow } from '../api/types.js' */
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { number, t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';
import { linkTo } from './tables.js';

/** @param {CrossTableRow[]} rows a round robin's, the best first */
export function crossTable(rows) {
  const ranks = rows.map(({ standing }) => standing.rank);
  /** @param {CrossTableRow} row */
  const line = ({ standing, games }) =>
    h(
      'tr',
      { class: standing.playerId === me()?.id && 'mine' },
      h('th', { scope: 'row' }, number(standing.rank), ' ', linkTo(standing)),
      ranks.map((rank) =>
        h(
          'td',
          { class: rank === standing.rank && 'self' },
          cell(games.find(({ opponentRank }) => opponentRank === rank)),
        ),
      ),
    );
  return h(
    'table',
    { class: 'cross-table' },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        h('td'),
        ranks.map((rank) => h('th', { scope: 'col' }, number(rank))),
      ),
    ),
    h('tbody', {}, rows.map(line)),
  );
}

/** @param {CrossTableCell | undefined} game */
function cell(game) {
  if (!game || game.status === 'scheduled') return null;
  const { status, points, gameId } = game;
  const outcome = points ? 'won' : 'lost';
  const label = t(status === 'played' ? `standing.${outcome}` : `pairing.${status}`);
  const open = status === 'uncounted' ? '×' : '…';
  return h(
    gameId ? 'a' : 'span',
    { class: points !== null && outcome, href: gameId && url`/game/${gameId}`, title: label },
    points === null ? open : number(points),
  );
}
