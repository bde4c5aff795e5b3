/** @import { GameSummary } from '../api/types.js' */
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { h } from './dom.js';

/** The id that the API gives every erased account. */
const ERASED = 'erased';
export const COLOURS = /** @type {const} */ (['blue', 'orange', 'green', 'purple']);

/**
 * A guest is shown in the reader's language. The server finds them by that name too.
 *
 * @param {string} username
 * @param {boolean} guest an old account may have a name like a guest's
 * @param {boolean} [bot]
 */
export function displayName(username, guest, bot) {
  if (bot) return t('name.botAccount', { name: username });
  return guest && /^guest-\d+$/.test(username)
    ? t('name.guest', { digits: username.slice('guest-'.length) })
    : username;
}

/**
 * @param {string} username
 * @param {boolean} guest
 * @param {boolean} [bot]
 */
export const playerLink = (username, guest, bot) =>
  h(
    'a',
    { class: 'name', dir: 'auto', href: url`/player/${username}` },
    displayName(username, guest, bot),
  );

/** @param {import('../api/types.js').Presence} presence */
export function presenceLabel({ online, playing }) {
  const state = playing ? 'playing' : online ? 'online' : 'offline';
  return h('small', { class: `presence ${state}-now` }, t(`presence.${state}`));
}

/**
 * @param {GameSummary} game
 * @param {number} seat
 * @returns {string | null} the username, if the seat is shown as a player with a profile
 */
export function usernameAt(game, seat) {
  const { playerId, username, name } = game.seats[seat];
  return heldByOne(game) || playerId === ERASED || name ? null : username;
}

/**
 * Adds the pawn's colour if seats share a name, as bots of the same level do.
 *
 * @param {GameSummary} game
 * @param {number} seat
 */
export function seatName(game, seat) {
  const name = occupantName(game, seat);
  const shared = game.seats.some(
    (_, other) => other !== seat && occupantName(game, other) === name,
  );
  return shared ? t('name.coloured', { name, colour: t(`colour.${COLOURS[seat]}`) }) : name;
}

/**
 * @param {GameSummary} game
 * @param {number} seat
 */
function occupantName(game, seat) {
  const { playerId, botLevel, guest, bot, name } = game.seats[seat];
  if (name) return name;
  const username = usernameAt(game, seat);
  if (username) return displayName(username, guest, bot);
  if (botLevel) return t('name.bot', { level: botLevel });
  if (heldByOne(game) || game.kind === 'import') return t('name.seat', { seat: seat + 1 });
  return t(playerId ? 'name.erased' : 'name.free');
}

/**
 * Whether one account has every seat, so that the seats go by their numbers.
 *
 * @param {GameSummary} game
 */
export const heldByOne = ({ kind, seats }) =>
  kind === 'local' || (kind === 'import' && seats.every(({ playerId }) => playerId));

/** @param {GameSummary} game one of the user's */
export const opponentNames = (game) =>
  game.seats
    .flatMap(({ playerId }, seat) => (playerId === me()?.id ? [] : [seatName(game, seat)]))
    .join(', ');

/** @param {import('../api/types.js').Seat} seat */
export const isErased = ({ playerId }) => playerId === ERASED;
