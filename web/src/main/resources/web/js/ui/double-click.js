// One gesture does one thing. The second click of a double click lands on whatever the first one
// brought there, so it is dropped, unless both were on one control that is marked `data-repeats`.

const WINDOW_MS = 400;
const DRIFT_PX = { mouse: 8, finger: 16 };

/** @typedef {Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp' | 'pointerType'>} Press */

/**
 * @param {Press} first
 * @param {Press} second
 */
export function isDouble(first, second) {
  const drift = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const allowed = second.pointerType === 'mouse' ? DRIFT_PX.mouse : DRIFT_PX.finger;
  return second.timeStamp - first.timeStamp < WINDOW_MS && drift <= allowed;
}

export function dropSecondClicks() {
  /** @type {{ event: PointerEvent, control: Element | null } | null} */
  let last = null;
  let double = false;
  let wanted = false;
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    const control = event.target instanceof Element ? event.target.closest('[data-repeats]') : null;
    double = !!last && isDouble(last.event, event);
    wanted = !!control && control === last?.control;
    last = { event, control };
  };
  /** @param {MouseEvent} event its detail is 0 from a key, and counts clicks as the system does */
  const click = (event) => {
    const counted = event.detail > 1 && last?.event.pointerType === 'mouse';
    if (event.detail > 0 && (double || counted) && !wanted) drop(event);
  };
  addEventListener('pointerdown', press, true);
  addEventListener('click', click, true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && drop(event),
    true,
  );
}
