/** @import { Preferences } from '../api/types.js' */
import { call, get, post } from '../api/client.js';
import { t } from '../i18n/i18n.js';
import { redraw } from '../router.js';
import { button, checkbox } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { toast, toastError } from '../ui/notifications.js';
import { repeat } from '../ui/timers.js';
import { enablePush, pushState } from './push-state.js';
import { disablePush } from './push.js';

const TYPES = /** @type {const} */ ([
  'challenge',
  'gameStart',
  'yourTurn',
  'timeLow',
  'gameFinish',
  'tournamentSoon',
  'roundStart',
  'refund',
  'seeker',
]);
const LINK_POLL_MS = 3000;

/**
 * Where the user is told, and of what. Each change is saved at once.
 *
 * @param {AbortSignal} signal
 */
export async function settingsCard(signal) {
  /** @type {[{ preferences: Preferences }, { available: boolean, connected: boolean }]} */
  const [{ preferences }, telegram] = await Promise.all([
    get('/auth/me'),
    get('/notifications/telegram'),
  ]);
  /** @param {object} notify */
  const save = (notify) =>
    call('PUT', '/auth/preferences', { notify }).then(
      () => toast(t('preferences.saved')),
      (error) => (toastError(error), redraw()),
    );
  return h(
    'section',
    { class: 'card' },
    h('h2', {}, t('inbox.where')),
    pushRow(),
    telegram.available && telegramRow(telegram.connected, signal),
    h('h2', {}, t('inbox.what')),
    TYPES.map((type) =>
      checkbox(t(`notify.${type}`), preferences.notify[type], (on) => save({ [type]: on })),
    ),
  );
}

function pushRow() {
  const state = pushState();
  return h(
    'div',
    { class: 'row spread push' },
    h('span', {}, t(`push.${state}`)),
    state === 'off' &&
      button(t('push.enable'), () => enablePush().then(redraw), { class: 'primary' }),
    state === 'on' && button(t('push.disable'), () => disablePush().then(redraw)),
  );
}

/**
 * @param {boolean} connected
 * @param {AbortSignal} signal
 */
function telegramRow(connected, signal) {
  const action = h('span');
  // A phone blocks a window that opens after a request, so the link takes a second tap.
  const link = async () => {
    const { url } = await post('/notifications/telegram');
    patch(
      action,
      h(
        'a',
        { class: 'button primary', href: url, target: '_blank', rel: 'noreferrer' },
        t('telegram.open'),
      ),
    );
    const check = () =>
      get('/notifications/telegram').then(
        (status) => status.connected && redraw(),
        () => {},
      );
    repeat(() => document.hidden || check(), LINK_POLL_MS, signal);
  };
  patch(
    action,
    connected
      ? button(t('push.disable'), () => call('DELETE', '/notifications/telegram').then(redraw))
      : button(t('telegram.connect'), link),
  );
  return h(
    'div',
    { class: 'row spread telegram' },
    h('span', {}, t(connected ? 'telegram.on' : 'telegram.off')),
    action,
  );
}
