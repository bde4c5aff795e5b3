/**
 * Fallback for browsers whose settings block localStorage.
 *
 * @type {Map<string, unknown>}
 */
const memory = new Map();

/**
 * @typedef {'session' | 'endedSession' | 'device' | 'language' | 'theme' | 'setups' | 'paths'
 *   | 'muted' | 'confirmSteps' | 'openedGames' | 'dismissedTurns' | 'recoveryCode' | 'refund'
 *   | 'recoveryWarning' | 'pasted' | 'visitors' | 'savedLanguage' | 'push' | 'pushOffer'
 *   | 'announcement' | 'exercises' | 'puzzleFilter'} Key
 */

/**
 * @param {Key} key
 * @returns {any} what was stored, or null
 */
export function readStored(key) {
  if (memory.has(key)) return memory.get(key);
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {Key} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    memory.set(key, value);
  }
}
