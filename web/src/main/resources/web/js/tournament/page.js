/** @import { Tournament } from '../api/types.js' */
/** @import { State } from './state.js' */
import {
  entryButton,
  isOver,
  tournamentPath,
  tournamentState,
  tournamentTerms,
} from '../activity/tournaments.js';
import { url } from '../api/http.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { clockText, joinParts, timeText } from '../i18n/format.js';
import { language, t } from '../i18n/i18n.js';
import { button, copyBox } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { repeat } from '../ui/timers.js';
import { accountPrompt } from './account-prompt.js';
import { organiserControls } from './organiser.js';
import { readState } from './state.js';
import { pairingsCard, podium, standingsTable } from './tables.js';

const REFRESH_MS = 3000;
const TICK_MS = 250;
const DAY_MS = 86_400_000;

/** @type {import('../router.js').AsyncPage} */
export async function tournamentPage([id], signal) {
  /** The cursors of the standings' pages, up to the one that is shown. */
  const cursors = [''];
  let state = await readState(id, '');
  let reads = 0;
  const countdown = h('p', { class: 'countdown', role: 'timer' });
  const [summary, actions, table, paging, games] = [
    'stack',
    'row',
    'stack',
    'row spread',
    'stack',
  ].map((name) => h('div', { class: name }));

  async function refresh({ paged = false } = {}) {
    const ticket = ++reads;
    const fresh = await readState(id, cursors[cursors.length - 1], paged ? undefined : state);
    if (ticket === reads && !signal.aborted) {
      state = fresh;
      draw();
    }
  }
  const turnPage = (/** @type {() => unknown} */ change) => () => (
    change(),
    refresh({ paged: true })
  );

  function draw() {
    const { tournament, standings, own, playing } = state;
    const organiser = organiserControls(tournament, refresh, signal);
    const needsAccount = tournament.rated && tournament.joinable && me()?.guest !== false;
    patch(
      summary,
      notes(tournament),
      needsAccount && accountPrompt(t('tournament.needsAccount')),
      tournament.status === 'finished' && cursors.length === 1 && podium(standings),
    );
    patch(actions, !needsAccount && entryButton(tournament), ...(organiser?.buttons ?? []));
    patch(table, standingsTable(tournament, standings, organiser?.remove ?? null));
    patch(
      paging,
      cursors.length > 1 &&
        button(
          t('tournament.higher'),
          turnPage(() => cursors.pop()),
        ),
      !!state.next &&
        button(
          t('tournament.lower'),
          turnPage(() => cursors.push(state.next ?? '')),
        ),
      tournament.status !== 'created' && csvLink(id),
    );
    patch(
      games,
      pairingsCard(t('tournament.yourGames'), own),
      pairingsCard(t('tournament.watch'), playing),
    );
    tick();
  }
  const tick = () => patch(countdown, countdownText(state));

  // On failure, keep what is shown.
  const tryRefresh = () => document.hidden || refresh().catch(() => {});
  repeat(() => isOver(state.tournament) || tryRefresh(), REFRESH_MS, signal);
  repeat(tick, TICK_MS, signal);
  document.addEventListener('visibilitychange', tryRefresh, { signal });
  onPlayerMessage(
    (message) => message.type === 'tournament' && message.tournament.id === id && tryRefresh(),
    signal,
  );
  draw();

  const { name, organiser } = state.tournament;
  const content = h(
    'div',
    { class: 'column stack tournament-page' },
    h(
      'section',
      { class: 'card' },
      h('h1', {}, h('bdi', {}, name)),
      h(
        'small',
        {},
        joinParts(
          tournamentTerms(state.tournament),
          !!organiser && t('tournament.by', { name: organiser }),
        ),
      ),
      countdown,
      summary,
      actions,
    ),
    h('section', { class: 'card' }, h('h2', {}, t('tournament.standings')), table, paging),
    games,
    invitationCard(state.tournament),
  );
  return { title: name, content };
}

/** @param {State} state */
function countdownText({ tournament, readAt }) {
  const { status, countdownMs, round, rounds, system } = tournament;
  if (countdownMs === null) {
    return status === 'running'
      ? t('tournament.roundOf', { round, rounds: rounds ?? 0 })
      : tournamentState(tournament);
  }
  const left = countdownMs - (performance.now() - readAt);
  const time = clockText(left);
  if (status === 'created') {
    return left < DAY_MS ? t('tournament.startsIn', { time }) : tournamentState(tournament);
  }
  return system === 'arena'
    ? t('tournament.endsIn', { time })
    : t('tournament.roundIn', { round: round + 1, time });
}

/** @param {Tournament} tournament */
function notes(tournament) {
  const { reason, entry, status, startsAt } = tournament;
  const note = reason
    ? t(`tournament.${reason}`)
    : !isOver(tournament) && !!entry && t(`tournament.you.${entry}`);
  return [
    status !== 'running' && h('small', {}, timeText(startsAt)),
    !!note && h('p', { class: 'notice', role: 'status' }, note),
  ];
}

/** @param {string} id */
function csvLink(id) {
  // Spreadsheets in Russian expect semicolons.
  const delimiter = language() === 'ru' ? 'semicolon' : 'comma';
  return h(
    'a',
    { href: url`/api/v1/tournaments/${id}/standings.csv?delimiter=${delimiter}`, download: '' },
    t('tournament.download'),
  );
}

/** @param {Tournament} tournament */
const invitationCard = (tournament) =>
  h(
    'section',
    { class: 'card' },
    h('h2', {}, t('invite.title')),
    copyBox(t('challenge.link'), location.origin + tournamentPath(tournament)),
    h('small', {}, t(`tournament.${tournament.system}Rules`), ' ', t('tournament.forfeitRule')),
  );
