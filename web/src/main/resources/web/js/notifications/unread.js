/** @import { List, Notice } from '../api/types.js' */
import { get, post } from '../api/client.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';

/** @type {Notice[]} */
let unread = [];
let onChange = () => {};
let latestRequest = 0;
let expiryTimer = 0;
/** @type {Set<string>} the notifications that were reported as on the screen */
const reported = new Set();

const LONGEST_TIMER_MS = 86_400_000;

export const unreadCount = () => unread.length;

/** @param {() => void} listener called when the unread notifications may have changed */
export function watchUnread(listener) {
  onChange = listener;
  onPlayerMessage(({ type }) => {
    if (type === 'ready' || type === 'inbox') refresh();
    if (type === 'ticket') markWhatIsShown();
  });
  document.addEventListener('visibilitychange', markWhatIsShown);
}

/** Call it when the user has changed. The new stream's `ready` brings theirs. */
export function forgetUnread() {
  latestRequest++;
  show([]);
}

/** After a failure the count stays as it is, until the stream next says something. */
async function refresh() {
  const request = ++latestRequest;
  /** @type {List<Notice> | null} */
  const page = me() && (await get('/notifications?unread=true&limit=100').catch(() => null));
  if (!page || request !== latestRequest) return;
  show(page.items);
  markWhatIsShown();
}

/** @param {Notice[]} items */
function show(items) {
  unread = items;
  clearTimeout(expiryTimer);
  const nextMs = Math.min(...items.map(({ expiresAt }) => Date.parse(expiresAt))) - Date.now();
  // The device's clock may be ahead of the server's.
  if (nextMs < LONGEST_TIMER_MS) expiryTimer = setTimeout(refresh, Math.max(nextMs, 30_000));
  onChange();
  // eslint-disable-next-line compat/compat -- Other browsers show no badge.
  navigator.setAppBadge?.(items.length).catch(() => {});
  closeBanners().catch(() => {});
}

/** Closes the system's banners of what has been read, or no longer applies. */
async function closeBanners() {
  const banners = await (await navigator.serviceWorker?.getRegistration())?.getNotifications?.();
  banners
    ?.filter(({ tag, data }) => data?.type !== 'test' && !unread.some((it) => it.tag === tag))
    .forEach((banner) => banner.close());
}

/**
 * What the current page is about is read. A challenge in the activity bar is only seen: it is not
 * pushed, and counts until it is answered.
 */
export function markWhatIsShown() {
  if (document.hidden) return;
  const { challenges, ticket } = activity();
  const read = unread.filter(
    ({ type, url }) => location.pathname.startsWith(url) || (type === 'seeker' && ticket),
  );
  const seen = unread.filter(
    ({ id, challengeId }) => challenges.has(challengeId ?? '') && !reported.has(id),
  );
  seen.forEach(({ id }) => reported.add(id));
  if (seen.length) post('/notifications/seen', { ids: seen.map(({ id }) => id) }).catch(() => {});
  markRead(read).catch(() => {});
}

/** @param {Notice[]} items */
export async function markRead(items) {
  const ids = items.map(({ id }) => id);
  if (!ids.length) return;
  await post('/notifications/read', { ids });
  show(unread.filter(({ id }) => !ids.includes(id)));
}
