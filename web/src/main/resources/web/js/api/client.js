import { ApiError, hasCode, needsNewToken, send } from './http.js';
import { accessToken, endSession, endedSession, renew } from './session.js';

/**
 * Calls the API as the present user, if there is one.
 *
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function call(method, path, body) {
  try {
    return await send(method, path, body, await accessToken());
  } catch (error) {
    if (hasCode(error, 'banned')) endSession('banned');
    else if (needsNewToken(error)) await renew();
    else throw explained(error);
    // Without the session, what anyone may read can still be read.
    return send(method, path, body, await accessToken()).catch((again) => {
      throw explained(again);
    });
  }
}

/** @param {unknown} error */
function explained(error) {
  const ended = endedSession();
  return ended && hasCode(error, 'unauthenticated') ? new ApiError(ended) : error;
}

/** @param {string} path */
export const get = (path) => call('GET', path);

/**
 * @param {string} path
 * @param {object} [body]
 */
export const post = (path, body) => call('POST', path, body);
