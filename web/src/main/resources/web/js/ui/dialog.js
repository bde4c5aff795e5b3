/** @import { Child } from './dom.js' */
import { t } from '../i18n/i18n.js';
import { button } from './controls.js';
import { h } from './dom.js';

/**
 * @param {string} title
 * @param {AbortSignal} signal closes it
 * @param {...Child} children
 */
export function openDialog(title, signal, ...children) {
  const dialog = h(
    'dialog',
    { class: 'card centred', 'aria-label': title },
    h('h2', {}, title),
    children,
  );
  dialog.addEventListener('close', () => dialog.remove());
  signal.addEventListener('abort', () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, signal) {
  const dialog = openDialog(
    question,
    signal,
    h(
      'div',
      { class: 'row' },
      button(t('action.cancel'), () => dialog.close()),
      button(yes, () => dialog.close('yes'), { class: 'danger' }),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
