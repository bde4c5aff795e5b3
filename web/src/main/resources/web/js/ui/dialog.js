/** @import { Child } from './dom.js' */
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { button, form } from './controls.js';
import { byId, h } from './dom.js';
import { hasTypedText, unsentDialogs } from './drafts.js';
import { toastError } from './notifications.js';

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
      tabindex: -1,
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
  // A dialog of options does not call up a phone's keyboard.
  if (dialog.querySelector('[type=radio]')) dialog.focus();
  else focusNext(1);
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
 * A dialog with a form. It closes once `submit` has succeeded. If the page is left with text
 * typed in it, the activity bar offers to open it again.
 *
 * @param {string} title
 * @param {string} action the label of its button
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Child} fields
 */
export function openFormDialog(title, action, submit, ...fields) {
  let shown = new AbortController();
  let sending = false;
  const close = () => shown.abort();
  const keep = () => hasTypedText(content) && unsentDialogs.add({ title, reopen: show });
  /** @param {Record<string, string>} values */
  const send = async (values) => {
    sending = true;
    try {
      await submit(values);
      close();
    } catch (error) {
      if (shown.signal.aborted) {
        toastError(error);
        keep();
      }
      throw error;
    } finally {
      sending = false;
    }
  };
  const buttons = h(
    'div',
    { class: 'row' },
    button(t('action.cancel'), close),
    h('button', { class: 'primary' }, action),
  );
  const content = form('dialog-form stack', send, ...fields, buttons);
  function show() {
    shown = new AbortController();
    pageSignal().addEventListener(
      'abort',
      () => {
        if (!sending) keep();
        close();
      },
      { signal: shown.signal },
    );
    openDialog(title, shown.signal, close, content);
  }
  show();
  return content;
}
