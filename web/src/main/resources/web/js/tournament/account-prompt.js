import { t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';

/** @param {string} reason why an account is needed */
export const accountPrompt = (reason) =>
  h(
    'div',
    { class: 'stack' },
    h('p', { class: 'notice' }, reason),
    h(
      'div',
      { class: 'row' },
      h('a', { class: 'button primary', href: '/login' }, t('account.logIn')),
      h('a', { class: 'button', href: '/signup' }, t('account.signUp')),
    ),
  );
