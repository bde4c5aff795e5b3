/** @import { List, Pairing, Tournament } from '../api/types.js' */
import { tournamentPath, tournamentState } from '../activity/tournaments.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { Board } from '../board/board.js';
import { LiveGame } from '../game/live-game.js';
import { SeatCard } from '../game/seat-card.js';
import { joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { seatName } from '../ui/names.js';
import { repeat, throttled } from '../ui/timers.js';
import { isAllAtOnce } from './rules.js';
import { LiveTournament } from './state.js';

/** A socket has at most 64 subscriptions. */
const MAX_BOARDS = 48;
const PAUSE_MS = 2000;
const TICK_MS = 500;

/** The height of a board's two seat cards, in pixels. */
const CARDS_PX = 64;

/**
 * All the games of the current round on one screen, as for a projector.
 *
 * @type {import('../router.js').AsyncPage}
 */
export async function boardsPage([id], signal) {
  const state = new LiveTournament(await get(url`/tournaments/${id}`), signal);
  const heading = h('h1');
  const grid = h('div', { class: 'boards' });
  /** @type {Map<string, ReturnType<typeof tile>>} by game */
  let tiles = new Map();

  function fit() {
    grid.style.setProperty(
      '--tile',
      `${tileWidth(tiles.size, grid.clientWidth, innerHeight - grid.offsetTop)}px`,
    );
  }

  async function read() {
    const filter = byRound(state.tournament) ? `round=${state.tournament.round}` : 'playing=true';
    /** @type {List<Pairing>} */
    const { items } = await get(url`/tournaments/${id}/pairings?limit=${MAX_BOARDS}&` + filter);
    const ids = items.flatMap(({ gameId }) => gameId ?? []);
    const fresh = await Promise.all(
      ids.filter((it) => !tiles.has(it)).map((it) => get(url`/games/${it}`)),
    );
    if (signal.aborted) return;
    tiles.forEach((old, gameId) => ids.includes(gameId) || old.close());
    const known = tiles;
    tiles = new Map(
      ids.map((it) => [it, known.get(it) ?? tile(fresh.find((game) => game.id === it))]),
    );
    setChildren(
      grid,
      [...tiles.values()].map(({ element }) => element),
      !tiles.size && h('p', { class: 'empty' }, t('tournament.noGames')),
    );
    fit();
  }

  const refresh = throttled(read, PAUSE_MS, signal);
  state.onChange = () => {
    const { tournament, outOfDate } = state;
    const stage = byRound(tournament)
      ? t('tournament.roundNumber', { round: tournament.round })
      : tournamentState(tournament);
    patch(
      heading,
      h('a', { href: tournamentPath(tournament) }, h('bdi', {}, tournament.name)),
      t('app.separator'),
      joinParts(stage, outOfDate && t('live.reconnecting')),
    );
    refresh();
  };
  state.onChange();
  repeat(() => tiles.forEach(({ tick }) => tick()), TICK_MS, signal);
  addEventListener('resize', fit, { signal });
  signal.addEventListener('abort', () => tiles.forEach(({ close }) => close()));
  return {
    title: state.tournament.name,
    content: h('div', { class: 'stack' }, heading, grid),
    layout: 'at-boards',
  };
}

/** @param {Tournament} tournament */
const byRound = (tournament) => tournament.round > 0 && !isAllAtOnce(tournament);

/**
 * The widest that so many boards can be, and all be in view.
 *
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
const tileWidth = (count, width, height) =>
  Math.floor(
    Math.max(
      0,
      ...Array.from({ length: count }, (_, at) =>
        Math.min(width / (at + 1), height / Math.ceil(count / (at + 1)) - CARDS_PX),
      ),
    ),
  );

/** @param {import('../api/types.js').Game} game */
function tile(game) {
  const life = new AbortController();
  const live = new LiveGame(game, life.signal);
  const board = new Board(
    game.size,
    game.seats.map(({ goal }) => goal),
    0,
  );
  const cards = game.seats.map((_, seat) => new SeatCard(live, seat));
  const result = h('b', { class: 'result' });
  live.onChange = () => {
    const ply = live.frames.length - 1;
    const { winner } = live.game;
    board.show(live.frames[ply]);
    cards.forEach((card) => card.draw(ply, 0));
    patch(
      result,
      live.over &&
        (winner === null
          ? t('status.aborted')
          : t('status.won', { name: seatName(live.game, winner) })),
    );
  };
  live.onChange();
  const label = game.seats.map((_, seat) => seatName(game, seat)).join(' – ');
  return {
    element: h(
      'div',
      { class: 'tile' },
      cards[1].element,
      h('a', { href: url`/game/${game.id}`, 'aria-label': label }, board.element, result),
      cards[0].element,
    ),
    tick: () => cards.forEach((card) => card.tick()),
    close: () => life.abort(),
  };
}
