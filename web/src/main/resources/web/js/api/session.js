/** @import { Player, Tokens } from './types.js' */
import { recall, remember } from '../storage.js';
import { ApiError, hasCode, send } from './http.js';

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

/**
 * The account that the server has logged out of this browser, until the user has dealt with that.
 *
 * @returns {{ player: Player, code: 'session_ended' | 'banned' } | null}
 */
export const endedSession = () => recall('endedSession');

const identity = () => `${me()?.username} ${endedSession()?.code}`;

/** @param {(inOtherTab: boolean) => void} listener told when the user becomes someone else */
export function onSessionChange(listener) {
  let known = identity();
  changed = (inOtherTab) => {
    if (known === identity()) return;
    known = identity();
    listener(inOtherTab);
  };
  addEventListener('storage', () => changed(true));
}

/** @param {Tokens | null} tokens */
export function setSession(tokens) {
  const lifeMs = (tokens?.expiresInSeconds ?? 0) * 1000;
  const renewAt = Date.now() + Math.max(lifeMs / 2, lifeMs - RENEW_AHEAD_MS);
  remember('endedSession', null);
  remember('session', tokens && { ...tokens, renewAt });
  changed(false);
}

/** @param {'session_ended' | 'banned'} code why the server no longer honours the session */
export function endSession(code) {
  const player = me();
  if (!player) return;
  // A guest has no password to come back with.
  remember('endedSession', player.guest && code !== 'banned' ? null : { player, code });
  remember('session', null);
  changed(false);
}

/** Makes a visitor a guest, unless they believe that they are logged in. */
export async function ensureSession() {
  if (await accessToken()) return;
  const ended = endedSession();
  if (ended) throw new ApiError(ended);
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
  // Another tab may renew the session, or end it, meanwhile.
  const current = () => stored()?.refreshToken === refreshToken;
  try {
    const tokens = await send('POST', '/auth/refresh', { refreshToken });
    if (current()) setSession(tokens);
  } catch (error) {
    if (!hasCode(error, 'invalid_refresh_token', 'banned')) throw error;
    if (current()) endSession(error.problem.code === 'banned' ? 'banned' : 'session_ended');
  }
}
