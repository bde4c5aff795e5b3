/* eslint-disable compat/compat -- pushState checks that the browser has notifications. */
/** @import { Message } from '../api/types.js' */
import { isDaily } from '../api/pace.js';
import { me } from '../api/session.js';
import { isMine } from '../challenge/actions.js';
import { readStored, writeStored } from '../storage.js';

/**
 * What this browser can do. Safari on an iPhone or iPad pushes only to a site on the Home Screen.
 *
 * @returns {'on' | 'off' | 'denied' | 'install' | 'unsupported'}
 */
export function pushState() {
  if (!('PushManager' in window && 'Notification' in window && navigator.serviceWorker)) {
    const inSafariTab = Reflect.get(navigator, 'standalone') === false && navigator.maxTouchPoints;
    return inSafariTab && isSecureContext ? 'install' : 'unsupported';
  }
  if (Notification.permission === 'denied') return 'denied';
  return Notification.permission === 'granted' && readStored('push') === me()?.id ? 'on' : 'off';
}

/** Whether the activity bar offers notifications now. */
export const offersPush = () =>
  !!me() && readStored('pushOffer') === 'due' && ['off', 'install'].includes(pushState());

export const endPushOffer = () => writeStored('pushOffer', 'over');

/**
 * The offer is made once, after the user's first daily game, search or challenge.
 *
 * @param {Message} message
 */
export function planPushOffer(message) {
  const started =
    (message.type === 'gameStart' && message.game) ||
    (message.type === 'ticket' && message.ticket) ||
    (message.type === 'challenge' && isMine(message.challenge) && message.challenge);
  if (started && isDaily(started) && !readStored('pushOffer')) writeStored('pushOffer', 'due');
}

/** Renews this browser's subscription, or ends one that was made for another user. */
export function syncPush() {
  if (!readStored('push')) return;
  import('./push.js')
    .then((push) => (pushState() === 'on' ? push.subscribe() : push.disablePush()))
    .catch(() => {});
}

/** Call it straight from a tap, since only then may a page ask for permission. */
export async function enablePush() {
  if ((await Notification.requestPermission()) === 'granted') {
    await (await import('./push.js')).subscribe();
  }
  endPushOffer();
}
