// Keeps a tap that was meant for one button from landing on another that has just taken its place.
/** @import { Child } from './dom.js' */
import { patch } from './dom.js';

const SETTLE_MS = 600;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Element} element its controls ignore the pointer for a moment */
export function settle(element) {
  clearTimeout(timers.get(element));
  element.classList.add('settling');
  timers.set(
    element,
    setTimeout(() => element.classList.remove('settling'), SETTLE_MS),
  );
}

/** @param {Element} parent */
const controlsOf = (parent) =>
  [...parent.querySelectorAll('a, button')]
    .map(
      (it) =>
        `${it.closest('[data-id]')?.getAttribute('data-id')} ${it.getAttribute('href') ?? it.getAttribute('aria-label') ?? it.textContent}`,
    )
    .join();

/**
 * Like `patch`, for an element whose controls may change without the user's doing.
 *
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function patchControls(parent, ...children) {
  const before = controlsOf(parent);
  patch(parent, ...children);
  if (before && before !== controlsOf(parent)) settle(parent);
}
