/** A click plays a wall only once its preview has been there for this long. */
const SEEN_AFTER_MS = {
  /** The mouse moved to it. */
  hover: 120,
  /** The mouse came from a marked square, which it may have overshot. */
  overshoot: 300,
  /** It appeared under a mouse that stood still. */
  newTurn: 300,
};

/** Tells whether a wall's preview has been shown for long enough to have been seen. */
export class PreviewTimer {
  #timer = 0;
  #surface;

  /** @param {HTMLElement} surface has the class `unseen` until then */
  constructor(surface) {
    this.#surface = surface;
  }

  get seen() {
    return !this.#surface.classList.contains('unseen');
  }

  /** @param {keyof typeof SEEN_AFTER_MS} cause */
  restart(cause) {
    clearTimeout(this.#timer);
    this.#surface.classList.add('unseen');
    this.#timer = setTimeout(() => this.#surface.classList.remove('unseen'), SEEN_AFTER_MS[cause]);
  }
}
