// The buttons that show all of the activity bar, which is otherwise one line.
import { number, t } from '../i18n/i18n.js';
import { byId, h, patch } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const toggle = () => setExpanded(!byId('activity').classList.contains('expanded'));

/** It ends the bar's one line. */
export const barToggle = h('button', { class: 'activity-toggle', onclick: toggle });

/** In a game it stands in the header, in place of the bar, so that the board does not move. */
export const headerToggle = h('button', { class: 'activity-pill', hidden: true, onclick: toggle });

/** @param {boolean} expanded */
export function setExpanded(expanded) {
  byId('activity').classList.toggle('expanded', expanded);
  [barToggle, headerToggle].forEach((it) => it.setAttribute('aria-expanded', String(expanded)));
}

/**
 * @param {number} count of the bar's items
 * @param {string} first the title of the most urgent
 */
export function drawToggles(count, first) {
  barToggle.setAttribute('aria-label', t('activity.showAll', { count }));
  patch(barToggle, count > 1 && number(count), icon('down'));
  patch(headerToggle, h('span', {}, first), h('b', {}, number(count)));
  headerToggle.hidden = !count;
  if (!count) setExpanded(false);
}
