import { errorText } from '../i18n/i18n.js';
import { byId, h } from './dom.js';

const TOAST_MS = 5000;
const ANNOUNCEMENTS_KEPT = 8;

/** @param {string} text shown for a few seconds */
export function toast(text) {
  const note = h('p', {}, text);
  byId('toast').replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {unknown} error */
export const toastError = (error) => toast(errorText(error));

/** @param {string} text spoken by screen readers, and not shown */
export function announce(text) {
  const log = byId('announcer');
  log.append(h('p', {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}
