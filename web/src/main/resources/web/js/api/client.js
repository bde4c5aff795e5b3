import { ApiError, hasCode, needsNewToken, send } from './http.js';
import { accessToken, endSession, endedSession, renew } from './session.js';

/**
 * Calls the API with the current user's token, if any. Retries once if the token is rejected.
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
    else throw withSessionError(error);
    // Retry even if the session has ended: public resources need no token.
    return send(method, path, body, await accessToken()).catch((retryError) => {
      throw withSessionError(retryError);
    });
  }
}

/** @param {unknown} error */
function withSessionError(error) {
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
