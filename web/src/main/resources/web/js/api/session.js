/** @import { Player, Tokens } from './types.js' */
import { readStored, writeStored } from '../storage.js';
import { ApiError, hasCode, send } from './http.js';
import { site } from './site.js';

/** A token is renewed this long before it expires, so that no move has to wait for that. */
const RENEW_AHEAD_MS = 120_000;

/** @type {(inOtherTab: boolean) => void} */
let changed = () => {};
/** @type {Promise<void> | null} */
let renewal = null;

/**
 * Not cached, because another tab may have replaced the tokens.
 *
 * @returns {(Tokens & { renewAt: number }) | null}
 */
function stored() {
  const session = readStored('session');
  // While the site has no guests, a guest's session is kept but not used.
  return session?.player.guest && !site().guests ? null : session;
}

/** @returns {Player | null} */
export const me = () => stored()?.player ?? null;

/**
 * The account whose session the server ended. Kept until the user logs in or continues as a guest.
 *
 * @returns {{ player: Player, code: 'session_ended' | 'banned' } | null}
 */
export const endedSession = () => readStored('endedSession');

export const isStaff = () => !!(me()?.admin || me()?.moderator);

/** @param {Player | null} player */
const describe = (player) => `${player?.username} ${!!player?.admin} ${!!player?.moderator}`;

const identity = () => `${describe(me())} ${endedSession()?.code}`;

/** @param {Player} account as the server has it. The staff may have changed its name or roles. */
export function catchUpWith(account) {
  if (account.id === me()?.id && describe(account) !== describe(me())) renew().catch(() => {});
}

/** @param {(inOtherTab: boolean) => void} listener called when the current user changes */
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
  const lifetimeMs = (tokens?.expiresInSeconds ?? 0) * 1000;
  const renewAt = Date.now() + Math.max(lifetimeMs / 2, lifetimeMs - RENEW_AHEAD_MS);
  writeStored('endedSession', null);
  writeStored('session', tokens && { ...tokens, recoveryCode: null, renewAt });
  // It is shown until the user says that they have saved it, or logs out.
  if (tokens?.recoveryCode || readStored('recoveryCode')?.playerId !== tokens?.player.id) {
    writeStored(
      'recoveryCode',
      tokens?.recoveryCode ? { playerId: tokens.player.id, code: tokens.recoveryCode } : null,
    );
  }
  changed(false);
}

/** @param {'session_ended' | 'banned'} code why the server ended the session */
export function endSession(code) {
  const player = me();
  if (!player) return;
  // A guest cannot log in again, so their ended session is kept only to show a ban.
  writeStored('endedSession', player.guest && code !== 'banned' ? null : { player, code });
  writeStored('session', null);
  changed(false);
}

/** Creates a guest session if there is none. Throws instead if the server ended the last one. */
export async function ensureSession() {
  if (await accessToken()) return;
  const ended = endedSession();
  if (ended) throw new ApiError(ended);
  if (!site().guests) throw new ApiError({ code: 'guests_off' });
  const guest = await send('POST', '/auth/guest');
  if (!stored()) setSession(guest);
}

export async function logOut() {
  const refreshToken = stored()?.refreshToken;
  setSession(null);
  // Or the next person to log in here would be given them.
  writeStored('exercises', []);
  if (refreshToken) await send('POST', '/auth/logout', { refreshToken });
}

/** The access token, renewed first if due. If renewal fails, returns the old token. */
export async function accessToken() {
  const session = stored();
  if (session && Date.now() >= session.renewAt) await renew().catch(() => {});
  return stored()?.accessToken ?? null;
}

/** Exchanges the refresh token for new tokens, or ends the session if it is rejected. */
export function renew() {
  renewal ??= refreshTokens().finally(() => (renewal = null));
  return renewal;
}

/**
 * For requests that revoke this session's tokens. Renewals in every tab wait for the outcome, or an
 * open socket would report the session as ended in between.
 *
 * @param {(accessToken: string | null) => Promise<Tokens | null>} revoke gives the next session
 */
export async function replaceSession(revoke) {
  // The token must be fresh, because these requests cannot renew it.
  await renew();
  const ended = endedSession();
  if (ended) throw new ApiError(ended);
  const replaced = withSessionLock(() => revoke(stored()?.accessToken ?? null).then(setSession));
  renewal = replaced.catch(() => {}).finally(() => (renewal = null));
  await replaced;
}

/**
 * Holds a lock that all tabs share. Older browsers and pages served over plain HTTP have no locks,
 * and go ahead.
 *
 * @param {() => Promise<void>} action
 */
async function withSessionLock(action) {
  if (globalThis.navigator?.locks) await navigator.locks.request('session', action);
  else await action();
}

async function refreshTokens() {
  // Released at once, so that a tab which is suspended during its renewal holds up no other.
  await withSessionLock(async () => {});
  const refreshToken = stored()?.refreshToken;
  if (!refreshToken) return;
  // Another tab may renew the session, or end it, meanwhile.
  const isCurrent = () => stored()?.refreshToken === refreshToken;
  try {
    const tokens = await send('POST', '/auth/refresh', { refreshToken });
    if (isCurrent()) setSession(tokens);
  } catch (error) {
    if (!hasCode(error, 'invalid_refresh_token', 'banned')) throw error;
    if (isCurrent()) endSession(error.problem.code === 'banned' ? 'banned' : 'session_ended');
  }
}
