// What this device knows of the user's recovery code.

import { readStored, writeStored } from '../storage.js';
import { get, post } from './client.js';
import { mayHaveTakenEffect } from './http.js';
import { catchUpWith, me } from './session.js';

/**
 * `unsaved`: the user has yet to write the code down. `missing`: the account has none. `lost`: a
 * request for one got no answer. `replaced`: the unsaved one stopped working.
 *
 * @typedef {{ kind: 'unsaved', code: string } | { kind: 'missing' | 'lost' | 'replaced' }} CodeState
 */

/** @type {{ playerId: string, missing: boolean } | null} the outcome of the latest check */
let checked = null;
let checks = 0;
let changed = () => {};

/** @param {() => void} listener */
export function onCodeStateChange(listener) {
  changed = listener;
}

/** @param {string} username */
const nameKey = (username) => username.trim().normalize('NFKC').toLowerCase();

/** @returns {string | null} */
function unsavedCode() {
  const stored = readStored('recoveryCode');
  return stored && stored.playerId === me()?.id ? stored.code : null;
}

/** @returns {CodeState | null} what to tell the user; nothing until the server has been asked */
export function codeState() {
  const player = me();
  if (!player || checked?.playerId !== player.id) return null;
  const code = unsavedCode();
  if (code) return { kind: 'unsaved', code };
  if (checked.missing) return { kind: 'missing' };
  const warning = readStored('recoveryWarning');
  return warning?.name === nameKey(player.username) ? { kind: warning.kind } : null;
}

/** Asks whether the account has a code, and whether the unsaved one still works. Never throws. */
export async function checkRecoveryCode() {
  const player = me();
  if (!player || player.guest) return;
  const check = ++checks;
  const recoveryCode = unsavedCode();
  const [account, verdict] = await Promise.all([
    get('/auth/me').catch(() => null),
    recoveryCode && post('/auth/recovery-code/check', { recoveryCode }).catch(() => null),
  ]);
  if (account) catchUpWith(account);
  if (check !== checks || recoveryCode !== unsavedCode()) return;
  const wasMissing = checked?.playerId === player.id && checked.missing;
  checked = { playerId: player.id, missing: account?.needsRecoveryCode ?? wasMissing };
  const warned = readStored('recoveryWarning')?.name === nameKey(player.username);
  if (verdict?.valid === false) {
    writeStored('recoveryCode', null);
    if (!warned) warn(player.username, 'replaced');
  }
  // These two outcomes leave no doubt about the code.
  if ((verdict?.valid && warned) || checked.missing) writeStored('recoveryWarning', null);
  changed();
}

/**
 * @param {string} username
 * @param {'lost' | 'replaced'} kind
 */
const warn = (username, kind) => writeStored('recoveryWarning', { name: nameKey(username), kind });

export function dismissWarning() {
  writeStored('recoveryWarning', null);
  changed();
}

/** Forgets a code that the user has saved, or that has been deleted. */
export function forgetCode() {
  writeStored('recoveryCode', null);
  changed();
}

/**
 * Makes a request that is answered with a new code. The server shows a code only once, so the user
 * is warned unless that answer, or a refusal, arrives.
 *
 * @template T
 * @param {string} username
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function expectingCode(username, request) {
  const before = readStored('recoveryWarning');
  // A check that is under way would speak of the old code.
  checks++;
  warn(username, 'lost');
  try {
    const answer = await request();
    writeStored('recoveryWarning', null);
    return answer;
  } catch (error) {
    if (mayHaveTakenEffect(error)) checkRecoveryCode();
    else writeStored('recoveryWarning', before);
    throw error;
  }
}

/**
 * @param {import('./types.js').Player} player
 * @param {string} password
 */
export async function renewRecoveryCode({ id, username }, password) {
  const { recoveryCode } = await expectingCode(username, () =>
    post('/auth/recovery-code', { password }),
  );
  writeStored('recoveryCode', { playerId: id, code: recoveryCode });
  checked = { playerId: id, missing: false };
  changed();
}
