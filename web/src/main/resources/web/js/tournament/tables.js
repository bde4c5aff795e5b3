/** @import { Entrant, Pairing, Tournament, TournamentStanding } from '../api/types.js' */
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { joinParts } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { displayName, playerLink } from '../ui/names.js';

const PODIUM = 3;

/** @param {Entrant} entrant */
export const nameOf = ({ username, playerId, guest, bot }) =>
  playerId ? displayName(username, guest, bot) : t('name.erased');

/** @param {Entrant} entrant */
export const linkTo = (entrant) =>
  entrant.playerId ? playerLink(entrant.username, entrant.guest, entrant.bot) : nameOf(entrant);

/** @param {TournamentStanding[]} standings */
export function podium(standings) {
  const best = standings.slice(0, PODIUM).filter(({ score, games }) => score + games > 0);
  return (
    best.length > 0 &&
    h(
      'ol',
      { class: 'podium', 'aria-label': t('tournament.podium') },
      best.map((line) => h('li', {}, linkTo(line), h('b', {}, number(line.rank)))),
    )
  );
}

/**
 * @param {Tournament} tournament
 * @param {TournamentStanding[]} standings
 * @param {((name: string, id: string) => unknown) | null} remove offered to the organiser
 */
export function standingsTable({ system, status }, standings, remove) {
  if (!standings.length) return h('p', { class: 'empty' }, t('tournament.nobody'));
  const running = status === 'running';
  const columns = [
    t('leaderboard.rank'),
    t('leaderboard.player'),
    t('tournament.score'),
    t(`tournament.${system}TieBreak`),
    ...(system === 'arena' ? [] : [t('tournament.sonnebornBerger')]),
  ];
  const row = (/** @type {TournamentStanding} */ line) =>
    h(
      'tr',
      { class: line.playerId === me()?.id && 'mine' },
      h('td', {}, number(line.rank)),
      h(
        'td',
        {},
        linkTo(line),
        running && line.status !== 'active' && h('small', {}, ' ', t('tournament.away')),
        running && line.onStreak && h('small', {}, ' ', t('tournament.streak')),
      ),
      h('td', {}, number(line.score)),
      (system === 'arena' ? [line.tieBreak] : [line.tieBreak, line.sonnebornBerger]).map((value) =>
        h('td', {}, line.games || line.score ? number(value) : '–'),
      ),
      remove &&
        h(
          'td',
          {},
          !!line.playerId &&
            button(icon('close'), () => remove(nameOf(line), String(line.playerId)), {
              class: 'plain',
              'aria-label': t('tournament.removeName', { name: nameOf(line) }),
            }),
        ),
    );
  return h(
    'table',
    { class: 'leaderboard' },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        columns.map((name) => h('th', {}, name)),
        remove && h('td'),
      ),
    ),
    h('tbody', {}, standings.map(row)),
  );
}

/**
 * @param {string} title
 * @param {Pairing[]} pairings
 */
export const pairingsCard = (title, pairings) =>
  pairings.length > 0 &&
  h(
    'section',
    { class: 'card' },
    h('h2', {}, title),
    h(
      'ul',
      { class: 'games' },
      pairings.map((pairing) => pairingRow(pairing)),
    ),
  );

/**
 * @param {Pairing} pairing
 * @param {boolean} [inRound] it is in the list of its round, where a result is a score
 */
export function pairingRow({ round, players, status, winner, gameId }, inRound = false) {
  const outcome = winner !== null && players[winner].playerId === me()?.id ? 'won' : 'lost';
  const decided = status === 'played' || status === 'forfeit';
  return h(
    'li',
    {},
    h(
      gameId ? 'a' : 'div',
      { class: 'game-row', href: gameId && url`/game/${gameId}` },
      h(
        'span',
        {},
        players.flatMap((player, seat) => [seat > 0 && ' – ', h('bdi', {}, nameOf(player))]),
      ),
      decided && inRound
        ? h('b', {}, players.map((_, seat) => number(seat === winner ? 1 : 0)).join(' – '))
        : h(
            'span',
            { class: `standing ${decided ? outcome : status}` },
            t(decided ? `standing.${outcome}` : `pairing.${status}`),
          ),
      h(
        'small',
        {},
        joinParts(
          round > 0 && !inRound && t('tournament.roundNumber', { round }),
          status === 'forfeit' && t('pairing.forfeit'),
        ),
      ),
    ),
  );
}
