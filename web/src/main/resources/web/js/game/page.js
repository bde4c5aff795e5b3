/** @import { AsyncPage } from '../router.js' */
import { justStarted, markShown, openGame } from '../activity/open-game.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { gameOptionsText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate, setTitle } from '../router.js';
import { h, patch } from '../ui/dom.js';
import { downloadLink } from '../ui/download.js';
import { isErased, seatName } from '../ui/names.js';
import { toastError } from '../ui/notifications.js';
import { reportButton } from '../ui/report-dialog.js';
import { repeat, urlSaver } from '../ui/timers.js';
import { createAnnouncer } from './announcer.js';
import { gameControls, hasReview } from './controls.js';
import { GameView } from './game-view.js';
import { deleteImportButton, importDetails } from './import.js';
import { invitation } from './invitation.js';
import { LiveGame } from './live-game.js';
import { phrasePanel } from './phrases.js';
import { headline } from './text.js';

/** Clocks show tenths of a second. */
const TICK_MS = 100;

/**
 * A game at every stage: waiting for players, being played or watched, and replayed.
 *
 * @type {AsyncPage}
 */
export async function gamePage([id, reviewRequested], signal) {
  const live = new LiveGame(justStarted(id) ?? (await get(url`/games/${id}`)), signal);
  const { code, rematchGameId: earlierRematch } = live.game;
  const view = new GameView(live, signal);

  const announceChanges = createAnnouncer(live);

  const invite = code ? invitation(live, code) : null;
  const phrases = phrasePanel(live, signal);
  const reports = h('div', { class: 'row' });
  const inPlay = new AbortController();
  signal.addEventListener('abort', () => inPlay.abort());
  const controls = gameControls(live, view, review, inPlay.signal);
  const content = h(
    'div',
    { class: 'game' },
    h('div', { class: 'table' }, view.input.surface, invite?.element),
    h(
      'div',
      { class: 'panel' },
      view.opponentSeats,
      view.moveHistory,
      h('div', { class: 'game-controls' }, controls.rows, tournamentLine(live, signal)),
      view.viewerSeat,
    ),
    view.review.element,
    h(
      'div',
      { class: 'about' },
      h('p', {}, importDetails(live.game), gameOptionsText(live.game)),
      tournamentLink(live.game),
      phrases,
      view.settings,
      view.keyboard.element,
      reports,
      recordLink(id),
      deleteImportButton(live.game, signal),
    ),
  );

  async function review() {
    history.replaceState(null, '', url`/game/${id}/review` + location.hash);
    content.classList.add('reviewed');
    scrollTo(0, 0);
    await view.review.load(live.game, signal);
    view.draw();
  }

  function tick() {
    view.tick();
    controls.tick();
  }

  function draw() {
    const { game, mySeats, over } = live;
    phrases.hidden =
      mySeats.length !== 1 || game.seats.filter(({ playerId }) => playerId).length < 2;
    patch(reports, reportButtons(live));
    invite?.draw();
    if (over || mySeats.every((seat) => game.seats[seat].out)) inPlay.abort();
    if (!signal.aborted) updateUrl(game, code);
    view.draw();
    tick();
  }

  live.onChange = () => {
    const { rematchGameId } = live.game;
    if (signal.aborted) return;
    if (rematchGameId && !earlierRematch && live.mySeats.length) {
      openGame(rematchGameId);
    } else if (live.game.status === 'waiting' && code && !live.mySeats.length && !live.loggedOut) {
      navigate('/', { replace: true });
    } else {
      draw();
      announceChanges();
      setTitle(headline(live));
    }
  };
  live.onError = toastError;
  markShown(id, signal);
  keepBoardInView(live, signal);
  keepPlyInUrl(live, view, signal);
  if (reviewRequested && hasReview(live.game)) review();
  draw();
  repeat(tick, TICK_MS, signal);
  return { title: headline(live), content, layout: 'at-game' };
}

/**
 * Shows the invitation URL in the address bar while a table waits, because users copy it from
 * there.
 *
 * @param {import('../api/types.js').Game} game
 * @param {string | null} code
 */
function updateUrl({ id, status }, code) {
  const inviting = location.pathname.startsWith('/t/');
  if (code && status === 'waiting') {
    if (!inviting) history.replaceState({ gameId: id }, '', url`/t/${code}`);
  } else if (inviting) {
    history.replaceState(null, '', url`/game/${id}`);
  }
}

/**
 * The fragment names the ply that is shown of a finished game, so that Back and a reload return to it.
 *
 * @param {LiveGame} live
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
function keepPlyInUrl(live, view, signal) {
  if (live.over && /^#\d+$/.test(location.hash)) view.goTo(Number(location.hash.slice(1)));
  view.onBrowse = urlSaver(
    () => live.over && history.replaceState(null, '', `#${view.ply}`),
    signal,
  );
}

/**
 * Rotating a phone keeps the scroll position, which can leave the board out of view.
 *
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
function keepBoardInView(live, signal) {
  let width = innerWidth;
  const onResize = () => {
    if (width !== innerWidth && !live.over) scrollTo(0, 0);
    width = innerWidth;
  };
  addEventListener('resize', onResize, { signal });
}

/**
 * For a player, a button for each person whom they play against.
 *
 * @param {LiveGame} live
 */
function reportButtons({ game, mySeats }) {
  return game.seats.map(
    ({ playerId }, seat) =>
      !!playerId &&
      !isErased(game.seats[seat]) &&
      mySeats.length > 0 &&
      !mySeats.includes(seat) &&
      reportButton(playerId, seatName(game, seat), game.id),
  );
}

/**
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
function tournamentLine(live, signal) {
  if (!live.game.tournamentId || live.over || !live.mySeats.length) return null;
  const line = h('p', { class: 'tournament-line' });
  import('../tournament/game-line.js').then(
    ({ showTournament }) => showTournament(line, live, signal),
    () => {},
  );
  return line;
}

/** @param {{ tournamentId: string | null }} game */
const tournamentLink = ({ tournamentId }) =>
  !!tournamentId && h('a', { href: url`/tournament/${tournamentId}` }, t('tournament.page'));

/** @param {string} id */
const recordLink = (id) =>
  downloadLink(t('action.download'), url`/games/${id}/record`, `quoridor-${id}.txt`);
