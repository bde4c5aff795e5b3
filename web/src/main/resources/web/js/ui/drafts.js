// Keeps typed text through a change of page, until it is sent or the tab is closed.
import { byId } from './dom.js';

const TEXT_FIELDS =
  'textarea, input:not([type]):not([readonly]), input[type=text]:not([readonly]):not([autocomplete$=password])';

/** @typedef {{ title: string, reopen: () => void }} Unsent a dialog that a change of page closed */

/** @type {Map<string, string>} by page and field */
const texts = new Map();
/** @type {Set<Unsent>} */
export const unsentDialogs = new Set();

/** @param {Element} parent */
const fieldsIn = (parent) =>
  /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(TEXT_FIELDS)]);

/** @param {HTMLInputElement} field */
const keyOf = (field) =>
  `${location.pathname} ${field.name || fieldsIn(byId('main')).indexOf(field)}`;

/** @param {Element} form */
export const hasTypedText = (form) => fieldsIn(form).some((it) => it.value !== it.defaultValue);

export function watchDrafts() {
  const main = byId('main');
  main.addEventListener('input', ({ target }) =>
    fieldsIn(main)
      .filter((it) => it === target)
      .forEach((it) => texts.set(keyOf(it), it.value)),
  );
  /** @param {Event} event */
  const forget = ({ target }) =>
    target instanceof Element && fieldsIn(target).forEach((it) => texts.delete(keyOf(it)));
  main.addEventListener('submit', forget, true);
  main.addEventListener('reset', forget);
}

/** @param {Element} form one whose submission has failed */
export function keepDrafts(form) {
  if (byId('main').contains(form)) fieldsIn(form).forEach((it) => texts.set(keyOf(it), it.value));
}

/** Call it after a page is drawn. */
export function restoreDrafts() {
  for (const field of fieldsIn(byId('main'))) {
    const text = texts.get(keyOf(field));
    if (text && text !== field.value) {
      field.value = text;
      field.closest('details')?.setAttribute('open', '');
      field.dispatchEvent(new Event('input'));
    }
  }
}

/** So that the next user of this browser does not see them. */
export function forgetDrafts() {
  texts.clear();
  unsentDialogs.clear();
}
