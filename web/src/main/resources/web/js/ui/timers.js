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
