// What the owner has chosen for the site. The page comes with it, and asks again now and then.
/** @import { Site } from './types.js' */
import { send } from './http.js';

const REFRESH_MS = 60_000;

/** @type {Site} */
let current = {
  name: 'Quoridor',
  tagline: '',
  logo: null,
  contact: null,
  links: [],
  pages: [],
  announcement: null,
  signUp: 'open',
  guests: true,
  membersOnly: false,
};
let changed = () => {};

export const site = () => current;

/** @param {() => void} listener called when the site has changed */
export function watchSite(listener) {
  current = JSON.parse(document.querySelector('meta[name=site]')?.getAttribute('content') ?? '{}');
  changed = listener;
  const refreshIfSeen = () => document.hidden || refreshSite();
  setInterval(refreshIfSeen, REFRESH_MS);
  document.addEventListener('visibilitychange', refreshIfSeen);
}

/** Never throws. */
export async function refreshSite() {
  const fresh = await send('GET', '/site').catch(() => current);
  if (JSON.stringify(fresh) === JSON.stringify(current)) return;
  current = fresh;
  changed();
}
