/** @import { GameSummary } from '../api/types.js' */
import { url } from '../api/http.js';
import { t } from '../i18n/i18n.js';
import { h } from './dom.js';

/** The id that the API gives every erased account. */
const ERASED = 'erased';

/**
 * A guest's name is too long to read, so only its end is shown.
 *
 * @param {string} username
 */
export function displayName(username) {
  return /^guest-\d{12}$/.test(username)
    ? t('name.guest', { digits: username.slice(-4) })
    : username;
}

/** @param {string} username */
export const playerLink = (username) =>
  h('a', { class: 'name', href: url`/player/${username}` }, h('bdi', {}, displayName(username)));

/**
 * @param {GameSummary} game
 * @param {number} seat
 * @returns {string | null} the username, if the seat is shown as a player with a profile
 */
export function usernameAt(game, seat) {
  const { playerId, username } = game.seats[seat];
  return game.kind === 'local' || playerId === ERASED ? null : username;
}

/**
 * @param {GameSummary} game
 * @param {number} seat
 */
export function seatName(game, seat) {
  const { playerId, botLevel } = game.seats[seat];
  const username = usernameAt(game, seat);
  if (username) return displayName(username);
  if (botLevel) return t('name.bot', { level: botLevel });
  if (game.kind === 'local') return t('name.seat', { seat: seat + 1 });
  return t(playerId ? 'name.erased' : 'name.free');
}
