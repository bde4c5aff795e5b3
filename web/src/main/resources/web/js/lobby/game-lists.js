/** @import { GameSummary } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isDaily } from '../api/pace.js';
import { me } from '../api/session.js';
import { dailyClock } from '../game/clocks.js';
import { durationText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { gameRow } from '../ui/game-row.js';
import { repeat } from '../ui/timers.js';

const REFRESH_MS = 10_000;
const WATCHABLE = 6;

/**
 * Lists of the user's open games and of games to watch, refreshed periodically.
 *
 * @param {AbortSignal} signal
 */
export function gameLists(signal) {
  const own = h('section', { class: 'card own-games', hidden: true });
  const others = h('ul', { class: 'games' });

  async function refresh() {
    const player = me();
    /** @type {(path: string) => Promise<GameSummary[]>} */
    const list = async (path) => (await get(`/${path}`)).items;
    const [watchable, open] = await Promise.all([
      list(url`games?status=playing&limit=${WATCHABLE}`),
      player ? list('games/current') : [],
    ]);
    /** @param {GameSummary} game */
    const toMove = ({ turn, seats }) => turn !== null && seats[turn].playerId === player?.id;
    const mine = [...open.filter(toMove), ...open.filter((game) => !toMove(game))];
    const rows = watchable
      .filter(({ id }) => !mine.some((game) => game.id === id))
      .map((game) => gameRow(game));
    own.hidden = !mine.length;
    patch(
      own,
      h('h2', {}, t('lobby.yourGames')),
      h(
        'ul',
        { class: 'games' },
        mine.map((game) => gameRow(game, player?.id, timeLeft(game))),
      ),
    );
    patch(others, rows.length ? rows : h('li', { class: 'empty' }, t('lobby.nothingToWatch')));
  }

  // On failure, keep the current lists.
  const tryRefresh = () => refresh().catch(() => {});
  tryRefresh();
  repeat(() => document.hidden || tryRefresh(), REFRESH_MS, signal);
  return {
    own,
    others: h('section', { class: 'card watch' }, h('h2', {}, t('lobby.watch')), others),
  };
}

/** @param {GameSummary} game */
function timeLeft(game) {
  if (!isDaily(game) || game.turn === null) return undefined;
  const clockMs = game.seats[game.turn].clockMs ?? 0;
  const { moveMs, reserveMs } = dailyClock(game, game.turn, clockMs, game.firstMoveInMs);
  return moveMs > 0 ? durationText(moveMs) : t('clock.reserve', { time: durationText(reserveMs) });
}
