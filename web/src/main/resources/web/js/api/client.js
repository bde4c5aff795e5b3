import { ApiError, hasCode, needsNewToken, send } from './http.js';
import { accessToken, endSession, endedSession, renew } from './session.js';
import { refreshSite } from './site.js';

/**
 * Calls the API with the current user's token, if any. Retries once if the token is rejected.
 *
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export const call = (method, path, body) => withToken((token) => send(method, path, body, token));

/**
 * @template T
 * @param {(token: string | null) => Promise<T>} request
 */
export async function withToken(request) {
  try {
    return await request(await accessToken());
  } catch (error) {
    // The owner may have closed the site since the page last asked.
    if (hasCode(error, 'unauthenticated', 'guests_off')) await refreshSite();
    if (hasCode(error, 'banned')) endSession('banned');
    else if (needsNewToken(error)) await renew();
    else if (!hasCode(error, 'guests_off')) throw withSessionError(error);
    // Retry even if the session has ended: public resources need no token.
    return request(await accessToken()).catch((retryError) => {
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
