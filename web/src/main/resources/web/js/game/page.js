/** @import { AsyncPage } from '../router.js' */
import { justStarted, markShown, openGame } from '../activity/open-game.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { gameOptionsText } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { navigate, setTitle } from '../router.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { downloadLink } from '../ui/download.js';
import { seatName } from '../ui/names.js';
import { toastError } from '../ui/notifications.js';
import { reportButton } from '../ui/report-dialog.js';
import { repeat } from '../ui/timers.js';
import { actionsFor } from './actions.js';
import { createAnnouncer } from './announcer.js';
import { watchAbsence } from './away.js';
import { GameView } from './game-view.js';
import { deleteImportButton, importDetails } from './import.js';
import { invitation } from './invitation.js';
import { LiveGame } from './live-game.js';
import { phrasePanel } from './phrases.js';
import { statusLine } from './status.js';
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
  const status = statusLine(live);
  const announceChanges = createAnnouncer(live);
  const actions = h('div', { class: 'actions row' });
  const invite = code ? invitation(live, code) : null;
  const phrases = phrasePanel(live, signal);
  const reports = h('div', { class: 'row' });
  const inPlay = new AbortController();
  signal.addEventListener('abort', () => inPlay.abort());
  const opponentAbsent = watchAbsence(live, inPlay.signal);
  const reviewable = () => hasReview(live.game) && view.review.element.hidden;
  const content = h(
    'div',
    { class: 'game' },
    h('div', { class: 'table' }, view.input.surface, invite),
    h(
      'div',
      { class: 'panel' },
      view.opponentSeats,
      view.moveHistory,
      h(
        'div',
        { class: 'game-controls' },
        h('div', { class: 'prompt' }, status.element, view.input.confirmation),
        tournamentLine(live, signal),
        actions,
      ),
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
    history.replaceState(null, '', url`/game/${id}/review`);
    content.classList.add('reviewed');
    await view.review.load(live.game, signal);
    view.draw();
    view.review.element.scrollIntoView({ block: 'nearest' });
  }

  function tick() {
    view.tick();
    status.tick();
    patch(
      actions,
      actionsFor(live, inPlay.signal, opponentAbsent()),
      reviewable() && button(t('review.title'), review),
      analysisLink(live),
    );
  }

  function draw() {
    const { game, mySeats, over } = live;
    phrases.hidden =
      mySeats.length !== 1 || game.seats.filter(({ playerId }) => playerId).length < 2;
    patch(reports, reportButtons(live));
    if (invite) invite.hidden = game.status !== 'waiting';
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
  if (reviewRequested && reviewable()) review();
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
      mySeats.length > 0 &&
      !mySeats.includes(seat) &&
      reportButton(playerId, seatName(game, seat), game.id),
  );
}

/** @param {import('../api/types.js').Game} game */
const hasReview = ({ status, kind, ply }) =>
  (status === 'finished' || kind === 'import') && ply > 0;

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

/** @param {LiveGame} live */
const analysisLink = ({ over, game }) =>
  over &&
  game.ply > 0 &&
  h('a', { class: 'button', href: url`/analysis/${game.id}` }, t('nav.analysis'));

/** @param {string} id */
const recordLink = (id) =>
  downloadLink(t('action.download'), url`/games/${id}/record`, `quoridor-${id}.txt`);
