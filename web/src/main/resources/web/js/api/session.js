/** @import { Player, Tokens } from './types.js' */
import { recall, remember } from '../storage.js';
import { hasCode, send } from './http.js';

/** A token is renewed this long before it expires, so that no move has to wait for that. */
const RENEW_AHEAD_MS = 120_000;

/** @type {(inOtherTab: boolean) => void} */
let changed = () => {};
/** @type {Promise<void> | null} */
let renewal = null;

/**
 * Read afresh each time, because any tab may have replaced the tokens.
 *
 * @returns {(Tokens & { renewAt: number }) | null}
 */
const stored = () => recall('session');

/** @returns {Player | null} */
export const me = () => stored()?.player ?? null;

/** @param {(inOtherTab: boolean) => void} listener told when the user becomes someone else */
export function onSessionChange(listener) {
  let known = me()?.username;
  changed = (inOtherTab) => {
    if (known === me()?.username) return;
    known = me()?.username;
    listener(inOtherTab);
  };
  addEventListener('storage', () => changed(true));
}

/** @param {Tokens | null} tokens */
export function setSession(tokens) {
  const lifeMs = (tokens?.expiresInSeconds ?? 0) * 1000;
  const renewAt = Date.now() + Math.max(lifeMs / 2, lifeMs - RENEW_AHEAD_MS);
  remember('session', tokens && { ...tokens, renewAt });
  changed(false);
}

/** Makes a visitor a guest. */
export async function ensureSession() {
  if (await accessToken()) return;
  const guest = await send('POST', '/auth/guest');
  if (!stored()) setSession(guest);
}

export async function logOut() {
  const refreshToken = stored()?.refreshToken;
  setSession(null);
  if (refreshToken) await send('POST', '/auth/logout', { refreshToken });
}

/** The token to send, if there is a session. While renewing fails, the old one may still serve. */
export async function accessToken() {
  const session = stored();
  if (session && Date.now() >= session.renewAt) await renew().catch(() => {});
  return stored()?.accessToken ?? null;
}

/** Trades the refresh token, or ends the session if the server no longer honours it. */
export function renew() {
  renewal ??= trade().finally(() => (renewal = null));
  return renewal;
}

async function trade() {
  const refreshToken = stored()?.refreshToken;
  if (!refreshToken) return;
  const tokens = await send('POST', '/auth/refresh', { refreshToken }).catch((error) => {
    if (hasCode(error, 'invalid_refresh_token', 'banned')) return null;
    throw error;
  });
  // Another tab may have renewed the session, or ended it, meanwhile.
  if (stored()?.refreshToken === refreshToken) setSession(tokens);
}
