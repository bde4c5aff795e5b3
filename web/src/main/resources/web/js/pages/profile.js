/** @import { Profile } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { withdrawOffers } from '../activity/withdraw.js';
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isStaff, logOut, me } from '../api/session.js';
import { joinParts } from '../i18n/format.js';
import { number, t } from '../i18n/i18n.js';
import { navigate } from '../router.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { displayName, presenceLabel } from '../ui/names.js';
import { confirmLeavingGuest } from './login.js';
import { gamesCard } from './profile-games.js';
import { placingsCard } from './profile-placings.js';
import { ratingsPanel } from './profile-ratings.js';
import { relationTo } from './profile-relation.js';

/** @type {AsyncPage} */
export async function profilePage([username], signal) {
  /** @type {Profile} */
  const profile = await get(url`/players/${username}`);
  const own = profile.id === me()?.id;
  const [ratings, games, relation, presence, placings, training, moderation] = await Promise.all([
    !profile.guest && ratingsPanel(profile),
    gamesCard(profile),
    !own && relationTo(profile),
    get(url`/presence?players=${profile.id}`),
    placingsCard(profile.id),
    trainingLine(profile.id),
    !own &&
      isStaff() &&
      import('../staff/player-card.js').then(({ moderationCard }) =>
        moderationCard(profile, signal),
      ),
  ]);
  const title = displayName(profile.username, profile.guest, profile.bot);
  const content = h(
    'div',
    { class: 'column stack' },
    h(
      'section',
      { class: 'card' },
      h(
        'div',
        { class: 'row spread' },
        h('h1', {}, h('bdi', {}, title)),
        own ? ownControls(profile, signal) : presence.items.map(presenceLabel),
      ),
      relation,
      profile.banned && h('p', { class: 'problem' }, t('error.banned')),
      ratings,
      training,
    ),
    moderation,
    placings,
    games,
  );
  return { title, content };
}

/**
 * @param {Profile} profile
 * @param {AbortSignal} signal
 */
function ownControls({ guest }, signal) {
  const leave = async () => {
    if (await confirmLeavingGuest(t('account.logOut'), signal)) {
      await withdrawOffers();
      await logOut().finally(() => navigate('/'));
    }
  };
  return h(
    'div',
    { class: 'row' },
    h('a', { class: 'button', href: '/account' }, t('account.title')),
    guest && h('a', { class: 'button', href: '/login' }, t('account.logIn')),
    button(t('account.logOut'), leave),
  );
}

/**
 * The bots that a player has beaten, and their puzzle rating. Nothing if they cannot be read now.
 *
 * @param {string} playerId
 */
async function trainingLine(playerId) {
  /** @type {{ levelsBeaten: number[], puzzleRating: number | null } | null} */
  const known = await get(url`/learning/players/${playerId}`).catch(() => null);
  const text =
    known &&
    joinParts(
      known.levelsBeaten.length > 0 &&
        t('profile.beaten', { levels: known.levelsBeaten.map(number).join(t('app.comma')) }),
      known.puzzleRating !== null && t('profile.puzzles', { rating: known.puzzleRating }),
    );
  return text && h('p', { class: 'training' }, text);
}
