import { readStored } from '../storage.js';
import { sleep } from '../ui/timers.js';
import { ApiError, hasCode, isTransient, mayHaveTakenEffect, send } from './http.js';
import { forgetCode } from './recovery-code.js';
import { replaceSession } from './session.js';

const LOGIN_TRIES = 3;
const RETRY_MS = 1000;

/**
 * Changes the password, and logs in with the new one. If the connection drops on the way, the error
 * says which password is now in force.
 *
 * @param {string} username
 * @param {Record<string, string>} passwords `currentPassword` and `newPassword`
 */
export function changePassword(username, passwords) {
  return replaceSession(async (token) => {
    const confirmed = await send('POST', '/auth/password', passwords, token).then(
      () => true,
      (error) => {
        if (!mayHaveTakenEffect(error)) throw error;
        // The server may still be working on it.
        return sleep(RETRY_MS).then(() => false);
      },
    );
    if (confirmed) forgetCode();
    const tokens = await logIn(username, passwords.newPassword, LOGIN_TRIES).catch((error) => {
      if (confirmed) throw new ApiError({ code: 'password_changed' });
      const unchanged = hasCode(error, 'invalid_credentials');
      throw new ApiError({ code: unchanged ? 'password_unchanged' : 'password_unknown' });
    });
    forgetCode();
    return tokens;
  });
}

/**
 * @param {string} username
 * @param {string} password
 * @param {number} tries
 * @returns {Promise<import('./types.js').Tokens>}
 */
async function logIn(username, password, tries) {
  try {
    return await send('POST', '/auth/login', {
      username,
      password,
      deviceToken: readStored('device'),
    });
  } catch (error) {
    if (tries === 1 || !isTransient(error)) throw error;
    await sleep(RETRY_MS);
    return logIn(username, password, tries - 1);
  }
}
