/** @import { GameSummary, List } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { sideOf } from '../board/geometry.js';
import { smallBoard } from '../board/small-board.js';
import { dailyClock } from '../game/clocks.js';
import { durationText, timeControlText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { gameRow } from '../ui/game-row.js';
import { opponentNames } from '../ui/names.js';
import { patchControls } from '../ui/settle.js';
import { poll, throttled } from '../ui/timers.js';

const REFRESH_MS = 10_000;
const PAUSE_MS = 500;
const CHANGES = ['ready', 'yourTurn', 'turnOver', 'gameStart', 'gameFinish'];

/**
 * The user's open games: as boards where it is their move, and the others in a list.
 *
 * @param {AbortSignal} signal
 */
export async function ownGames(signal) {
  const heading = h('h2');
  const boards = h('ul', { class: 'waiting-boards' });
  const count = h('summary');
  const rows = h('ul', { class: 'games' });
  const others = h('details', {}, count, rows);
  const element = h('section', { class: 'card own-games', hidden: true }, heading, boards, others);
  async function read() {
    /** @type {Pick<List<GameSummary>, 'items'>} */
    const { items } = me() ? await get('/games/current') : { items: [] };
    const waiting = items.filter(isMyMove).sort((a, b) => urgency(a) - urgency(b));
    const rest = items.filter((game) => !isMyMove(game));
    if (element.hidden) others.open = !waiting.length && rest.length <= 2;
    element.hidden = !items.length;
    heading.hidden = boards.hidden = !waiting.length;
    others.hidden = !rest.length;
    patch(heading, t('lobby.yourMove', { count: waiting.length }));
    patchControls(boards, waiting.map(boardLink));
    patch(count, t('lobby.otherGames', { count: rest.length }));
    patch(
      rows,
      rest.map((game) => gameRow(game, me()?.id, timeLeft(game))),
    );
  }
  const refresh = throttled(read, PAUSE_MS, signal);
  onPlayerMessage(({ type }) => CHANGES.includes(type) && refresh(), signal);
  await poll(read, REFRESH_MS, signal);
  return element;
}

/** @param {GameSummary} game */
const isMyMove = ({ kind, turn, seats }) =>
  kind !== 'local' && turn !== null && seats[turn].playerId === me()?.id;

/**
 * Games with a clock come first, by the time left, and those against bots last.
 *
 * @param {GameSummary} game
 */
const urgency = ({ kind, seats, turn }) =>
  seats[turn ?? 0].clockMs ?? Number.MAX_SAFE_INTEGER - Number(kind !== 'bot');

/** @param {GameSummary} game */
function boardLink(game) {
  const { id, position, mode, size, seats, turn } = game;
  const view = {
    size,
    goals: seats.map(({ goal }) => goal),
    side: sideOf(mode, seats.length, turn ?? 0),
  };
  return h(
    'li',
    {},
    h(
      'a',
      { href: url`/game/${id}` },
      smallBoard(position, view).element,
      h('span', { class: 'row' }, h('bdi', {}, opponentNames(game))),
      h('small', {}, timeLeft(game) ?? timeControlText(game.clock)),
    ),
  );
}

/** @param {GameSummary} game */
function timeLeft(game) {
  if (!isDaily(game) || game.turn === null) return undefined;
  const clockMs = game.seats[game.turn].clockMs ?? 0;
  const { moveMs, reserveMs } = dailyClock(game, game.turn, clockMs, game.firstMoveInMs);
  return moveMs > 0 ? durationText(moveMs) : t('clock.reserve', { time: durationText(reserveMs) });
}
