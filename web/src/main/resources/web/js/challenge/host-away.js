// What a visitor sees at a live table or challenge whose maker is away.
/** @import { Challenge, GameSummary, Setup } from '../api/types.js' */
/** @import { View } from '../router.js' */
import { openGame } from '../activity/open-game.js';
import { post } from '../api/client.js';
import { hasCode, isTransient } from '../api/http.js';
import { applyResponse } from '../api/player-stream.js';
import { timeControlText } from '../i18n/format.js';
import { errorText, t } from '../i18n/i18n.js';
import { USUAL_DAILY_CLOCK, canBeRated } from '../lobby/choices.js';
import { navigate, pageSignal } from '../router.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h, patch } from '../ui/dom.js';
import { displayName, seatName } from '../ui/names.js';
import { toast } from '../ui/notifications.js';
import { sleep } from '../ui/timers.js';

const RETRY_MS = 3000;

/**
 * @param {Challenge} challenge
 * @param {() => Promise<unknown>} accept
 */
export function openHostAwayDialog(challenge, accept) {
  const { from, fromId, fromGuest, fromBot } = challenge;
  const shown = new AbortController();
  const close = () => shown.abort();
  pageSignal().addEventListener('abort', close);
  openDialog(
    t('away.title', { name: displayName(from, fromGuest, fromBot) }),
    shown.signal,
    close,
    waitingNote(accept, shown.signal),
    !fromBot && offerButton(fromId, { ...challenge, players: 2 }),
    button(t('action.cancel'), close),
  );
}

/**
 * @param {GameSummary} table
 * @param {() => Promise<unknown>} join
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function hostAwayView(table, join, signal) {
  const seated = table.seats.flatMap(({ playerId }, seat) => (playerId ? [seat] : []));
  const title =
    seated.length === 1 ? t('away.title', { name: seatName(table, seated[0]) }) : t('away.host');
  const { playerId, bot } = table.seats[seated[0]];
  const content = h(
    'section',
    { class: 'card narrow centred' },
    h('h1', {}, title),
    waitingNote(join, signal),
    table.seats.length === 2 &&
      !!playerId &&
      !bot &&
      offerButton(playerId, { ...table, players: 2 }),
    h('a', { class: 'button', href: '/' }, t('nav.home')),
  );
  return { title, content };
}

/**
 * Tries again while the page is in view, so that no game starts without the visitor either.
 *
 * @param {() => Promise<unknown>} attempt
 * @param {AbortSignal} signal
 */
function waitingNote(attempt, signal) {
  const note = h('p', { role: 'status' }, t('away.waiting'));
  const again = async () => {
    await sleep(RETRY_MS);
    if (signal.aborted) return;
    if (document.hidden) again();
    else {
      attempt().catch((error) => {
        if (hasCode(error, 'host_away') || isTransient(error)) again();
        else patch(note, errorText(error));
      });
    }
  };
  again();
  return note;
}

/**
 * @param {string} hostId
 * @param {Setup & { rated: boolean }} game
 */
function offerButton(hostId, { mode, size, players, rated }) {
  const clock = USUAL_DAILY_CLOCK;
  const offer = async () => {
    const challenge = await post('/challenges', {
      username: hostId,
      mode,
      size,
      clock,
      rated: rated && canBeRated({ mode, size, players, clock }),
    });
    applyResponse({ type: 'challenge', challenge });
    if (challenge.gameId) return openGame(challenge.gameId);
    toast(t('challenge.waits'));
    return navigate('/');
  };
  return button(t('away.offer', { clock: timeControlText(clock) }), offer, { class: 'primary' });
}
