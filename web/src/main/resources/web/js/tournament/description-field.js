import { t } from '../i18n/i18n.js';
import { h } from '../ui/dom.js';

/** @param {string} text */
export const descriptionField = (text) =>
  h(
    'label',
    { class: 'field' },
    h('span', {}, t('tournament.description')),
    h('textarea', { name: 'description', dir: 'auto', rows: 3, maxlength: 1000 }, text),
  );
