import { needsNewToken, send } from './http.js';
import { accessToken, renew } from './session.js';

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
    if (!needsNewToken(error)) throw error;
    await renew();
    return send(method, path, body, await accessToken());
  }
}

/** @param {string} path */
export const get = (path) => call('GET', path);

/**
 * @param {string} path
 * @param {object} [body]
 */
export const post = (path, body) => call('POST', path, body);
