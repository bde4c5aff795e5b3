/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {() => unknown} action
 * @param {number} ms
 * @param {AbortSignal} signal stops it
 */
export function repeat(action, ms, signal) {
  if (signal.aborted) return;
  const timer = setInterval(action, ms);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/**
 * Calls that come while the action runs, or in the pause after it, lead to one more run.
 *
 * @param {() => Promise<unknown>} action is tried again if it fails
 * @param {number} pauseMs
 * @param {AbortSignal} signal stops it
 */
export function throttled(action, pauseMs, signal) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted && !signal.aborted) {
      wanted = false;
      await action().catch(() => (wanted = true));
      await sleep(pauseMs);
    }
    running = false;
  };
}

/**
 * Runs the action now, and then again and again while the page is in view. A run that fails is
 * left to the next.
 *
 * @param {() => Promise<unknown>} action
 * @param {number} ms
 * @param {AbortSignal} signal stops it
 */
export function poll(action, ms, signal) {
  const run = () => action().catch(() => {});
  repeat(() => document.hidden || run(), ms, signal);
  return run();
}

/** Safari refuses more than 100 changes of the URL in 30 s. */
const URL_DELAY_MS = 350;

/**
 * @param {() => unknown} save writes the page's state into its URL
 * @param {AbortSignal} signal
 * @returns {() => void} saves once the calls to it have paused
 */
export function urlSaver(save, signal) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => signal.aborted || save(), URL_DELAY_MS);
  };
}
