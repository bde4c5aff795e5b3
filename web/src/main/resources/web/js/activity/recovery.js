/** @import { CodeState } from '../api/recovery-code.js' */
import {
  checkRecoveryCode,
  codeState,
  dismissWarning,
  forgetCode,
  onCodeStateChange,
} from '../api/recovery-code.js';
import { t } from '../i18n/i18n.js';
import { pageSignal } from '../router.js';
import { button, copyBox } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';

const CHECK_MS = 15_000;

/**
 * Keeps what is shown of the recovery code true, since another device may replace the code.
 *
 * @param {() => void} draw
 */
export function watchRecoveryCode(draw) {
  onCodeStateChange(draw);
  const checkIfSeen = () => document.hidden || checkRecoveryCode();
  document.addEventListener('visibilitychange', checkIfSeen);
  setInterval(() => codeState()?.kind === 'unsaved' && checkIfSeen(), CHECK_MS);
  checkRecoveryCode();
}

/** A code that no longer works gives way to a warning, and is not taken as saved. */
async function confirmSaved() {
  await checkRecoveryCode();
  forgetCode();
}

/**
 * The title, the explanation and the controls of the activity bar's item.
 *
 * @param {CodeState} state
 * @returns {[string, string, import('../ui/dom.js').Child[]]}
 */
export function recoveryNotice(state) {
  if (state.kind === 'unsaved') {
    return [
      t('recovery.code'),
      t('recovery.save'),
      [codeBox(state.code), button(t('recovery.saved'), confirmSaved)],
    ];
  }
  return [
    t(`recovery.${state.kind}`),
    t(`recovery.${state.kind}Note`),
    [
      h('a', { class: 'button', href: '/account#recovery' }, t('recovery.get')),
      state.kind !== 'missing' &&
        button(icon('close'), dismissWarning, {
          class: 'plain',
          'aria-label': t('activity.dismiss'),
        }),
    ],
  ];
}

/**
 * For a game's page, where the bar has no room for the code.
 *
 * @param {string} code
 */
export function showCodeDialog(code) {
  const open = new AbortController();
  const close = () => open.abort();
  pageSignal().addEventListener('abort', close, { signal: open.signal });
  openDialog(
    t('recovery.code'),
    open.signal,
    close,
    h('p', {}, t('recovery.save')),
    codeBox(code),
    h(
      'div',
      { class: 'row' },
      button(t('recovery.later'), close),
      button(t('recovery.saved'), () => confirmSaved().then(close)),
    ),
  );
}

/** @param {string} code */
function codeBox(code) {
  const box = copyBox(t('recovery.code'), code);
  box.classList.add('recovery-code');
  return box;
}
