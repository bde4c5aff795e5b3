import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const NAMES = /** @type {const} */ (['turn', 'first', 'back', 'forward', 'last']);

/**
 * The buttons that turn the board and go through the moves. The left and right keys do that too.
 *
 * @param {Partial<Record<typeof NAMES[number], () => void>>} actions
 * @param {AbortSignal} signal
 */
export function browseControls(actions, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const typing =
      event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
    const action = { ArrowLeft: actions.back, ArrowRight: actions.forward }[event.key];
    if (action && !typing && !event.defaultPrevented && !event.altKey && !event.metaKey) action();
  };
  addEventListener('keydown', onKey, { signal });
  return h(
    'div',
    { class: 'browse', dir: 'ltr' },
    NAMES.map((name) => {
      const action = actions[name];
      return (
        action &&
        button(icon(name), action, {
          class: `plain to-${name}`,
          'aria-label': t(`moves.${name}`),
          title: t(`moves.${name}`),
          'data-repeatable': true,
        })
      );
    }),
  );
}
