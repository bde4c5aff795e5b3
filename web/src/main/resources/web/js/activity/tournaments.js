/** @import { Tournament } from '../api/types.js' */
import { post } from '../api/client.js';
import { url } from '../api/http.js';
import { activity, applyResponse } from '../api/player-stream.js';
import { ensureSession, me } from '../api/session.js';
import { joinParts, ratedText, setupText, timeControlText, timeText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate, pageSignal } from '../router.js';
import { button } from '../ui/controls.js';
import { confirmDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';

/** @param {{ id: string }} tournament */
export const tournamentPath = ({ id }) => url`/tournament/${id}`;

/** @param {Tournament} tournament */
export const isOver = ({ status }) => status === 'finished' || status === 'cancelled';

/** @param {Tournament} tournament */
export const tournamentTerms = ({ system, minutes, rounds, clock, rated, mode, size, bots }) =>
  joinParts(
    t(`tournament.${system}`),
    minutes ? t('tournament.minutes', { minutes }) : !!rounds && t('tournament.rounds', { rounds }),
    timeControlText(clock),
    ratedText(rated),
    bots && t('tournament.bots'),
    (mode !== 'classic' || size !== 9) && setupText({ mode, size, players: 2 }),
  );

/** @param {Tournament} tournament */
export const tournamentState = ({ status, startsAt, entry }) =>
  status === 'created'
    ? timeText(startsAt)
    : t(status === 'running' && entry === 'paused' ? 'tournament.paused' : `tournament.${status}`);

/**
 * The buttons that join and withdraw, as far as the user can.
 *
 * @param {Tournament} tournament with the user's entry
 */
export function entryButtons(tournament) {
  const { id, entry, joinable, rated } = tournament;
  const send = async (/** @type {string} */ action) =>
    applyResponse({
      type: 'tournament',
      tournament: await post(url`/tournaments/${id}/${action}`),
    });
  const join = async () => {
    if (rated && me()?.guest !== false) return navigate('/login');
    await ensureSession();
    return send('join');
  };
  // There is no way back into a round robin that has started.
  const final = tournament.system === 'roundRobin' && tournament.status === 'running';
  const withdraw = async () =>
    (!final ||
      (await confirmDialog(
        t('tournament.leaveQuestion'),
        t('tournament.withdraw'),
        pageSignal(),
      ))) &&
    send('withdraw');
  if (isOver(tournament) || entry === 'removed') return [];
  return [
    (entry ? entry !== 'active' && !final : joinable) &&
      button(t(entry ? 'tournament.comeBack' : 'tournament.join'), join, {
        class: 'primary',
        'data-id': id,
      }),
    (entry === 'active' || entry === 'paused') &&
      button(t('tournament.withdraw'), withdraw, { 'data-id': id, 'data-final': final }),
  ];
}

/** @param {Tournament} listed */
export function tournamentRow(listed) {
  const tournament = { ...listed, entry: activity().tournaments.get(listed.id)?.entry ?? null };
  return h(
    'li',
    {},
    h(
      'p',
      {},
      h('a', { href: tournamentPath(tournament) }, h('bdi', {}, tournament.name)),
      h(
        'small',
        {},
        joinParts(
          tournamentState(tournament),
          t('tournament.players', { count: tournament.players }),
        ),
      ),
      h('small', {}, tournamentTerms(tournament)),
    ),
    h('div', { class: 'row' }, entryButtons(tournament)),
  );
}
