/** @import { Child } from './dom.js' */
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { button, form } from './controls.js';
import { byId, h } from './dom.js';

/**
 * Opens a modal dialog. Safari 15 has no `showModal`, so it traps focus itself.
 *
 * @param {string} title
 * @param {AbortSignal} signal closes it
 * @param {() => unknown} dismiss is called on Escape
 * @param {...Child} children
 */
export function openDialog(title, signal, dismiss, ...children) {
  if (signal.aborted) return;
  const opener = document.activeElement;
  const background = [byId('header'), byId('activity'), byId('main')];
  const dialog = h(
    'dialog',
    {
      open: true,
      role: 'dialog',
      'aria-modal': 'true',
      'aria-label': title,
      class: 'card centred',
    },
    h('h2', {}, title),
    children,
  );
  const backdrop = h('div', { class: 'backdrop' }, dialog);
  /** @param {number} offset */
  const focusNext = (offset) => {
    const focusable = [...dialog.querySelectorAll('button, a, input, select, textarea')].filter(
      (it) => !it.matches(':disabled') && !it.closest('[hidden]'),
    );
    const at = focusable.findIndex((element) => element === document.activeElement);
    const next = focusable[(at + offset + focusable.length) % focusable.length];
    if (next instanceof HTMLElement) next.focus();
  };
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (event.key === 'Escape') dismiss();
    if (event.key !== 'Tab') return;
    event.preventDefault();
    focusNext(event.shiftKey ? -1 : 1);
  };
  addEventListener('keydown', key, { signal });
  signal.addEventListener('abort', () => {
    backdrop.remove();
    background.forEach((part) => part.removeAttribute('aria-hidden'));
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
  document.body.append(backdrop);
  focusNext(1);
  background.forEach((part) => part.setAttribute('aria-hidden', 'true'));
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {AbortSignal} signal closes the dialog and resolves to false
 * @returns {Promise<boolean>}
 */
export function confirmDialog(question, yes, signal) {
  const asking = new AbortController();
  return new Promise((resolve) => {
    /** @param {boolean} agreed */
    const answer = (agreed) => () => {
      asking.abort();
      resolve(agreed);
    };
    const buttons = h(
      'div',
      { class: 'row' },
      button(t('action.cancel'), answer(false)),
      button(yes, answer(true), { class: 'danger' }),
    );
    if (signal.aborted) answer(false)();
    signal.addEventListener('abort', answer(false), { signal: asking.signal });
    openDialog(question, asking.signal, answer(false), buttons);
  });
}

/**
 * A dialog with a form. It closes once `submit` has succeeded, or when the page is left.
 *
 * @param {string} title
 * @param {string} action the label of its button
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Child} fields
 */
export function openFormDialog(title, action, submit, ...fields) {
  const shown = new AbortController();
  const close = () => shown.abort();
  const buttons = h(
    'div',
    { class: 'row' },
    button(t('action.cancel'), close),
    h('button', { class: 'primary' }, action),
  );
  const content = form(
    'dialog-form stack',
    async (values) => {
      await submit(values);
      close();
    },
    ...fields,
    buttons,
  );
  pageSignal().addEventListener('abort', close);
  openDialog(title, shown.signal, close, content);
  return content;
}
