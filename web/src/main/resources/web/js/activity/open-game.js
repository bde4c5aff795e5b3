/** @import { Game, GameSummary } from '../api/types.js' */
import { url } from '../api/http.js';
import { isDaily, isLive } from '../api/pace.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { navigate, setTitle } from '../router.js';
import { readStored, writeStored } from '../storage.js';
import { toast } from '../ui/notifications.js';
import { playSound } from '../ui/sound.js';

const REMEMBERED = 50;

/** @type {string | null} */
let shownId = null;

/** @type {Game | null} */
let startedGame = null;

/**
 * The game, if it is being opened as it starts. Its page then needs no request.
 *
 * @param {string} id
 */
export const justStarted = (id) => (startedGame?.id === id ? startedGame : null);

/** The id of the game on the current page. */
export const shownGame = () => shownId;

/** @returns {string[]} the games that some tab of this browser has shown */
const opened = () => readStored('openedGames') ?? [];

/** @param {string} id */
const remember = (id) =>
  writeStored(
    'openedGames',
    [id, ...opened().filter((other) => other !== id)].slice(0, REMEMBERED),
  );

/**
 * @param {string} id
 * @param {AbortSignal} signal aborts when the page is left
 */
export function markShown(id, signal) {
  if (signal.aborted) return;
  shownId = id;
  remember(id);
  signal.addEventListener('abort', () => (shownId = null));
}

/** @param {string} id of a game that has just started. Opening it twice does nothing. */
export async function openGame(id) {
  const path = url`/game/${id}`;
  if (location.pathname === path) return;
  remember(id);
  playSound('found');
  await navigate(path, { replace: location.pathname.startsWith('/challenge/') });
}

/** Opens each new game against a person, in the tab that the user is looking at. */
export function openGamesAsTheyStart() {
  // Also after a reload or a lost connection, for a game that has not been shown yet.
  const catchUp = () =>
    [...activity().games.values()]
      .filter((game) => !game.code && (game.clock ? isLive(game) : game.kind === 'challenge'))
      .forEach(openIfNew);
  document.addEventListener('visibilitychange', catchUp);
  let announcedId = '';
  onPlayerMessage((message) => {
    // A snapshot follows the start of a live game.
    if (message.type === 'gameStart' && isLive(message.game)) announcedId = message.game.id;
    else if (message.type === 'gameStart' && isDaily(message.game)) openIfAwaited(message.game);
    else if (message.type === 'gameStart') openIfNew(message.game);
    if (message.type === 'snapshot' && message.game.id === announcedId) {
      announcedId = '';
      startedGame = message.game;
      openIfNew(message.game);
      startedGame = null;
    }
    if (message.type === 'ready') catchUp();
  });
}

/** @param {GameSummary} game */
function openIfNew(game) {
  const shown = activity().games.get(shownId ?? '');
  const busy = !!shown && isLive(shown) && againstPerson(shown);
  const joining = !!game.code && location.pathname.startsWith('/t/');
  const moved = game.ply > game.seats.findIndex(({ playerId }) => playerId === me()?.id);
  // A table's id is known before it starts, so having shown it says nothing.
  const seen = game.code ? shownId === game.id : opened().includes(game.id);
  if (!againstPerson(game) || busy || joining || moved || seen) return;
  if (document.hidden) {
    playSound('found');
    setTitle(t('activity.started'));
  } else openGame(game.id);
}

/** @param {GameSummary} game */
const againstPerson = (game) =>
  game.seats.some(({ playerId }) => playerId && playerId !== me()?.id);

/**
 * A daily game can wait, so it opens only from the page on which the user asked for it.
 *
 * @param {GameSummary} game
 */
function openIfAwaited(game) {
  const { pathname } = location;
  const awaited =
    game.kind === 'queue'
      ? pathname === '/'
      : game.kind === 'challenge' && pathname.startsWith('/challenge/');
  if (awaited && !document.hidden) openGame(game.id);
  else if (againstPerson(game) && !game.code && shownId !== game.id) {
    toast(t('activity.dailyStarted'));
  }
}
