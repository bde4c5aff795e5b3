/** @import { CrossTableRow, Pairing } from '../api/types.js' */
/** @import { LiveTournament } from './state.js' */
import { tournamentPath } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { select } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { pagedList } from '../ui/paged-list.js';
import { throttled } from '../ui/timers.js';
import { crossTable } from './cross-table.js';
import { isAllAtOnce } from './rules.js';
import { pairingRow } from './tables.js';

const PAUSE_MS = 2000;

/** With more players, a round is read only for those who open it, since each result changes it. */
const OPEN_UP_TO_PLAYERS = 40;

/**
 * The cross table of a round robin, and one round of it or of a Swiss.
 *
 * @param {LiveTournament} state
 * @param {AbortSignal} signal
 */
export function roundCards(state, signal) {
  const { id, system, players } = state.tournament;
  /** @type {number | null} null follows the latest round */
  let chosen = null;
  /** @type {CrossTableRow[]} */
  let rows = [];
  const grid = h('div', {
    class: 'scrolls',
    tabindex: 0,
    role: 'group',
    'aria-label': t('tournament.crossTable'),
  });
  const picker = h('div', { class: 'row spread' });
  const list = h('div', { class: 'stack' });
  const rounds = h(
    'details',
    { class: 'rounds', open: players <= OPEN_UP_TO_PLAYERS, ontoggle: () => update() },
    h('summary', {}, t('tournament.allRounds')),
    picker,
    list,
  );
  const element = h(
    'div',
    { class: 'stack', hidden: true },
    system === 'roundRobin' &&
      h('section', { class: 'card' }, h('h2', {}, t('tournament.crossTable')), grid),
    h('section', { class: 'card' }, rounds),
  );

  const shownRound = () => chosen ?? (isAllAtOnce(state.tournament) ? 1 : state.tournament.round);

  async function drawRound() {
    const round = shownRound();
    const pairings = h('ul', { class: 'games' });
    const more = await pagedList(
      url`/tournaments/${id}/pairings?round=${round}&limit=200`,
      pairings,
      (/** @type {Pairing} */ pairing) => pairingRow(pairing, true),
    );
    const resting = rows.filter(
      ({ games }) => games.length > 0 && games.every((game) => game.round !== round),
    );
    pairings.append(
      ...resting.map(({ standing }) =>
        pairingRow({ round, players: [standing], status: 'bye', winner: null, gameId: null }, true),
      ),
    );
    if (round === shownRound()) patch(list, pairings, more);
  }

  const refresh = throttled(
    async () => {
      if (system === 'roundRobin') {
        ({ rows } = await get(url`/tournaments/${id}/cross-table`));
        patch(grid, crossTable(rows));
      }
      if (rounds.open) await drawRound();
    },
    PAUSE_MS,
    signal,
  );

  function update() {
    const { round, rounds: all } = state.tournament;
    element.hidden = round === 0;
    if (element.hidden) return;
    const numbers = Array.from(
      { length: system === 'roundRobin' ? (all ?? 0) : round },
      (_, at) => at + 1,
    );
    /** @param {string} value */
    const choose = (value) => {
      chosen = Number(value);
      drawRound().catch(refresh);
    };
    patch(
      picker,
      select(
        t('tournament.shownRound'),
        numbers.map((it) => [String(it), t('tournament.roundNumber', { round: it })]),
        String(shownRound()),
        choose,
      ),
      boardsLink(state.tournament),
    );
    refresh();
  }

  return { element, update };
}

/** @param {import('../api/types.js').Tournament} tournament */
export const boardsLink = (tournament) =>
  h('a', { href: `${tournamentPath(tournament)}/boards` }, t('tournament.boards'));
