/** @import { Tournament } from '../api/types.js' */

import {
  entryButtons,
  isOver,
  tournamentPath,
  tournamentState,
  tournamentTerms,
} from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { me } from '../api/session.js';
import { clockText, joinParts, timeText } from '../i18n/format.js';
import { language, t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { downloadLink } from '../ui/download.js';
import { shareBox } from '../ui/share.js';
import { repeat } from '../ui/timers.js';
import { accountPrompt } from './account-prompt.js';
import { organiserControls } from './organiser.js';
import { boardsLink, roundCards } from './rounds.js';
import { isAllAtOnce, rulesText } from './rules.js';
import { LiveTournament } from './state.js';
import { pairingsCard, podium, standingsTable } from './tables.js';

const TICK_MS = 250;
const DAY_MS = 86_400_000;

/** @type {import('../router.js').AsyncPage} */
export async function tournamentPage([id], signal) {
  const state = new LiveTournament(await get(url`/tournaments/${id}`), signal);
  const outOfDate = h('div', { class: 'out-of-date', role: 'status' });
  const countdown = h('p', { class: 'countdown', role: 'timer' });
  const heading = h('bdi');
  const terms = h('small');
  const rounds = state.tournament.system === 'arena' ? null : roundCards(state, signal);
  const [summary, actions, table, paging, games] = [
    'stack',
    'row',
    'stack',
    'row spread',
    'stack',
  ].map((name) => h('div', { class: name }));

  function draw() {
    const { tournament, standings, own, playing, page } = state;
    outOfDate.hidden = !state.outOfDate;
    patch(outOfDate, state.outOfDate && h('p', { class: 'notice' }, t('tournament.outOfDate')));
    patch(heading, tournament.name);
    patch(
      terms,
      joinParts(
        tournamentTerms(tournament),
        !!tournament.organiser && t('tournament.by', { name: tournament.organiser }),
      ),
    );
    const organiser = organiserControls(() => state.tournament, signal);
    const needsAccount = tournament.rated && tournament.joinable && me()?.guest !== false;
    patch(
      summary,
      !!tournament.description &&
        h('p', { class: 'description', dir: 'auto' }, tournament.description),
      notes(tournament),
      needsAccount && accountPrompt(t('tournament.needsAccount')),
      tournament.status === 'finished' && page === 0 && !!standings && podium(standings),
    );
    patch(actions, !needsAccount && entryButtons(tournament), ...(organiser?.buttons ?? []));
    patch(
      table,
      !!standings &&
        standingsTable(tournament, standings, (!isOver(tournament) && organiser?.remove) || null),
      !!standings?.length &&
        tournament.status !== 'created' &&
        h('small', {}, t(`tournament.${tournament.system}Ties`), ' ', t('tournament.lastTies')),
    );
    patch(
      paging,
      page > 0 && button(t('tournament.higher'), () => state.turnTo(state.page - 1)),
      state.hasNextPage && button(t('tournament.lower'), () => state.turnTo(state.page + 1)),
      tournament.status !== 'created' && csvLink(id),
    );
    patch(
      games,
      pairingsCard(t('tournament.yourGames'), own),
      pairingsCard(t('tournament.watch'), playing),
      !rounds && playing.length > 0 && boardsLink(tournament),
    );
    invitation.hidden = !tournament.joinable;
    if (standings) rounds?.update();
    tick();
  }
  const tick = () => patch(countdown, countdownText(state));

  const invitation = h(
    'div',
    { class: 'stack' },
    h('h2', {}, t('invite.title')),
    shareBox(t('challenge.link'), location.origin + tournamentPath(state.tournament)),
  );
  state.onChange = draw;
  repeat(tick, TICK_MS, signal);
  draw();

  const content = h(
    'div',
    { class: 'column stack tournament-page' },
    h('section', { class: 'card' }, h('h1', {}, heading), terms, countdown, summary, actions),
    h(
      'section',
      { class: 'card' },
      h('h2', {}, t('tournament.standings')),
      outOfDate,
      table,
      paging,
    ),
    rounds?.element,
    games,
    invitationCard(state.tournament, invitation),
  );
  return { title: state.tournament.name, content };
}

/** @param {LiveTournament} state */
function countdownText({ tournament, readAt }) {
  const { status, countdownMs, round, rounds, system } = tournament;
  if (tournament.awaitsOrganiser) return t('tournament.awaitsOrganiser', { round: round + 1 });
  if (countdownMs === null) {
    return status === 'running' && !isAllAtOnce(tournament)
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
  const { reason, status, startsAt } = tournament;
  const note = reason ? t(`tournament.${reason}`) : !isOver(tournament) && entryNote(tournament);
  return [
    status !== 'running' && h('small', {}, timeText(startsAt)),
    !!note && h('p', { class: 'notice', role: 'status' }, note),
  ];
}

/** @param {Tournament} tournament */
function entryNote(tournament) {
  const { entry, system } = tournament;
  if (entry === 'active' && isDaily(tournament)) return t('tournament.you.activeDaily');
  if (entry === 'withdrawn' && system === 'roundRobin') return t('tournament.you.left');
  return !!entry && t(`tournament.you.${entry}`);
}

/** @param {string} id */
function csvLink(id) {
  // Spreadsheets in Russian expect semicolons.
  const delimiter = language() === 'ru' ? 'semicolon' : 'comma';
  return downloadLink(
    t('tournament.download'),
    url`/tournaments/${id}/standings.csv?delimiter=${delimiter}`,
    'standings.csv',
  );
}

/**
 * @param {Tournament} tournament
 * @param {Node} invitation
 */
const invitationCard = (tournament, invitation) =>
  h('section', { class: 'card' }, invitation, h('small', {}, rulesText(tournament)));
