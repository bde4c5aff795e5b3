// Suppresses the second click of a double click, which would hit whatever the first one rendered.
// The exception is two clicks on the same control marked `data-repeatable`.

const WINDOW_MS = 400;
const TOLERANCE_PX = { mouse: 8, touch: 16 };

/** @typedef {Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp' | 'pointerType'>} Press */

/**
 * @param {Press} first
 * @param {Press} second
 */
export function isDoubleClick(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const allowed = second.pointerType === 'mouse' ? TOLERANCE_PX.mouse : TOLERANCE_PX.touch;
  return second.timeStamp - first.timeStamp < WINDOW_MS && distance <= allowed;
}

let expected = false;

/** Lets the next click through, however soon it comes: the page has asked for it. */
export const expectSecondTap = () => void (expected = true);

export function suppressDoubleClicks() {
  /** @type {{ event: PointerEvent, control: Element | null } | null} */
  let last = null;
  let double = false;
  let repeatAllowed = false;
  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    const control =
      event.target instanceof Element ? event.target.closest('[data-repeatable]') : null;
    double = !!last && isDoubleClick(last.event, event);
    repeatAllowed = expected || (!!control && control === last?.control);
    expected = false;
    last = { event, control };
  };
  /** @param {MouseEvent} event `detail` is the system's click count, or 0 for a key press */
  const click = (event) => {
    const counted = event.detail > 1 && last?.event.pointerType === 'mouse';
    if (event.detail > 0 && (double || counted) && !repeatAllowed) drop(event);
  };
  addEventListener('pointerdown', press, true);
  addEventListener('click', click, true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && drop(event),
    true,
  );
}
