/** @import { Challenge } from '../api/types.js' */
/** @import { AsyncPage } from '../router.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { shareBox } from '../ui/share.js';
import { repeat } from '../ui/timers.js';
import {
  challengeActions,
  challengeHeadline,
  challengeOutcome,
  challengeTerms,
  isMine,
} from './actions.js';

/** Only its two players' streams tell of a challenge, so anyone else asks again. */
const REFRESH_MS = 5000;

/**
 * A challenge's link: its maker copies it here, and anyone else accepts.
 *
 * @type {AsyncPage}
 */
export async function challengePage([id], signal) {
  const path = url`/challenges/${id}`;
  const content = h('section', { class: 'card narrow centred' });
  /** @type {Challenge} */
  let shown = await get(path);
  /** @param {Challenge} challenge */
  function draw(challenge) {
    if (shown.status === 'open') shown = challenge;
    patch(
      content,
      h('h1', {}, challengeHeadline(shown)),
      h('p', {}, challengeTerms(shown)),
      shown.status === 'open' ? openParts(shown) : settledParts(shown),
    );
  }
  draw(shown);
  onPlayerMessage(
    (message) =>
      message.type === 'challenge' && message.challenge.id === id && draw(message.challenge),
    signal,
  );
  repeat(
    () => shown.status === 'open' && !document.hidden && get(path).then(draw, () => {}),
    REFRESH_MS,
    signal,
  );
  return { title: challengeHeadline(shown), content };
}

/** @param {Challenge} challenge */
function openParts(challenge) {
  if (challenge.rated && me()?.guest !== false) {
    return [
      h('p', { class: 'notice' }, t('challenge.needsAccount')),
      h(
        'div',
        { class: 'row' },
        h('a', { class: 'button primary', href: '/login' }, t('account.logIn')),
        h('a', { class: 'button', href: '/signup' }, t('account.signUp')),
      ),
    ];
  }
  const sharing = isMine(challenge) && !challenge.to;
  return [
    sharing && h('h2', {}, t('invite.title')),
    sharing && shareBox(t('challenge.link'), location.origin + url`/challenge/${challenge.id}`),
    isMine(challenge) && !isLive(challenge) && h('p', {}, t('challenge.waits')),
    h('div', { class: 'row' }, challengeActions(challenge)),
  ];
}

/** @param {Challenge} challenge */
const settledParts = (challenge) => [
  h('p', { class: 'notice' }, challengeOutcome(challenge)),
  challenge.gameId &&
    h('a', { class: 'button primary', href: url`/game/${challenge.gameId}` }, t('activity.toGame')),
  h('a', { class: 'button', href: '/' }, t('nav.home')),
];
