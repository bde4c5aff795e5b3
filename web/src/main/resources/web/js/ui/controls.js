/** @import { Attributes, Child } from './dom.js' */
import { hasCode } from '../api/http.js';
import { errorText, t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { h } from './dom.js';
import { keepDrafts } from './drafts.js';
import { toast, toastError } from './notifications.js';

/**
 * Runs one action at a time, so that a double click makes one request.
 *
 * @param {() => unknown} action
 * @param {(error: unknown) => void} onError
 */
export function exclusive(action, onError) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      onError(error);
    } finally {
      busy = false;
    }
  };
}

/** @param {unknown} error */
const report = (error) => (hasCode(error, 'guests_off') ? navigate('/login') : toastError(error));

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  return h('button', { type: 'button', onclick: exclusive(action, report), ...attributes }, label);
}

/**
 * A form that shows the error if its submission fails.
 *
 * @param {string} className
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Child} children
 */
export function form(className, submit, ...children) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const element = h('form', { class: className }, children, problem);
  const send = () => {
    problem.textContent = '';
    return submit(
      Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])),
    );
  };
  element.addEventListener(
    'submit',
    exclusive(send, (error) => {
      problem.textContent = errorText(error);
      keepDrafts(element);
    }),
  );
  return element;
}

/**
 * @param {string} label
 * @param {Attributes} attributes of the input
 * @param {string} [hint]
 */
export function field(label, attributes, hint) {
  const input = h('input', {
    required: true,
    autocapitalize: 'none',
    spellcheck: 'false',
    ...attributes,
  });
  return h('label', { class: 'field' }, h('span', {}, label), input, hint && h('small', {}, hint));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function checkbox(label, checked, choose) {
  const input = h('input', { type: 'checkbox', checked });
  input.addEventListener('change', () => choose(input.checked));
  return h('label', { class: 'check' }, input, label);
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} [choose]
 */
export function select(label, options, chosen, choose) {
  const element = h(
    'select',
    { 'aria-label': label },
    options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)),
  );
  element.addEventListener('change', () => choose?.(element.value));
  return element;
}

/**
 * A text to pass on or keep, with a button that copies it.
 *
 * @param {string} label
 * @param {string} value
 */
export function copyBox(label, value) {
  const box = h('input', { readonly: true, dir: 'ltr', value, 'aria-label': label });
  box.addEventListener('focus', () => box.select());
  const copy = async () => {
    box.select();
    // The clipboard API is unavailable over plain HTTP, as on a home network.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand('copy');
    toast(t('invite.copied'));
  };
  return h('div', { class: 'row copy' }, box, button(t('invite.copy'), copy, { class: 'primary' }));
}
