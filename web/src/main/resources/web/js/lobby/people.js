/** @import { Challenge, List, Presence, Profile } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { isLive } from '../api/pace.js';
import { activity, onPlayerMessage } from '../api/player-stream.js';
import { me } from '../api/session.js';
import {
  challengeActions,
  challengeHeadline,
  challengeTerms,
  challengerText,
  isMine,
} from '../challenge/actions.js';
import { openChallengeDialog } from '../challenge/dialog.js';
import { joinParts } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h, patch } from '../ui/dom.js';
import { playerLink, presenceLabel } from '../ui/names.js';
import { repeat } from '../ui/timers.js';

const REFRESH_MS = 5000;
const ONLINE_SHOWN = 10;
const BOTS_SHOWN = 5;
/** Keeps the URL of a presence request well under its limit. */
const IDS_PER_REQUEST = 50;

/**
 * The open challenges, and who is online, refreshed periodically.
 *
 * @param {AbortSignal} signal
 */
export function peopleCards(signal) {
  const challenges = h('ul', { class: 'people' });
  const people = h('div', { class: 'stack' });
  /** @type {Promise<Profile[]>} */
  const following = me()
    ? get('/auth/following').then(
        ({ items }) => items,
        () => [],
      )
    : Promise.resolve([]);
  // On failure, keep what is shown.
  const refresh = () => {
    challengeRows().then(
      (rows) => patch(challenges, rows),
      () => {},
    );
    following.then(peopleLists).then(
      (lists) => patch(people, lists),
      () => {},
    );
  };
  refresh();
  repeat(() => document.hidden || refresh(), REFRESH_MS, signal);
  onPlayerMessage(({ type }) => (type === 'ready' || type === 'challenge') && refresh(), signal);
  return [
    h(
      'section',
      { class: 'card challenges' },
      h(
        'div',
        { class: 'row spread' },
        h('h2', {}, t('challenge.open')),
        button(t('challenge.create'), () => openChallengeDialog()),
      ),
      challenges,
    ),
    h(
      'section',
      { class: 'card online' },
      h(
        'div',
        { class: 'row spread' },
        h('h2', {}, t('people.title')),
        h('a', { href: '/leaderboard' }, t('leaderboard.search')),
      ),
      people,
    ),
  ];
}

async function challengeRows() {
  /** @type {List<Challenge>} */
  const { items } = await get('/challenges/open?limit=20');
  // The activity bar has the user's own live challenges.
  const waiting = [...activity().challenges.values()].filter((it) => isMine(it) && !isLive(it));
  const rows = [...waiting, ...items.filter((challenge) => !isMine(challenge))].map((challenge) =>
    // The id makes `patch` tell two rows with the same text apart.
    h(
      'li',
      { 'data-id': challenge.id },
      h(
        'p',
        {},
        isMine(challenge)
          ? h('a', { href: url`/challenge/${challenge.id}` }, challengeHeadline(challenge))
          : h('bdi', {}, challengerText(challenge)),
        h('small', {}, challengeTerms(challenge)),
      ),
      challenge.rated && me()?.guest !== false
        ? h('a', { class: 'button', href: url`/challenge/${challenge.id}` }, t('challenge.accept'))
        : challengeActions(challenge),
    ),
  );
  return rows.length ? rows : [h('li', { class: 'empty' }, t('challenge.none'))];
}

/** @param {Profile[]} following */
async function peopleLists(following) {
  const chunks = following.flatMap((_, at) =>
    at % IDS_PER_REQUEST
      ? []
      : [
          following
            .slice(at, at + IDS_PER_REQUEST)
            .map(({ id }) => id)
            .join(),
        ],
  );
  const [count, online, bots, ...followed] = await Promise.all([
    get('/presence/count'),
    get('/presence/online'),
    get('/presence/online?pool=bots'),
    ...chunks.map((ids) => get(url`/presence?players=${ids}`)),
  ]);
  /** @type {Presence[]} */
  const friends = followed
    .flatMap(({ items }) => items)
    .sort((a, b) => Number(b.online) - Number(a.online));
  /** @type {Presence[]} */
  const others = online.items.filter(
    (/** @type {Presence} */ { username }) =>
      username !== me()?.username && !friends.some((friend) => friend.username === username),
  );
  /** @param {Presence} presence */
  const row = (presence) => {
    const { username, bot } = presence;
    const guest = following.some((friend) => friend.username === username && friend.guest);
    return h(
      'li',
      {},
      h('p', {}, playerLink(username, guest, bot), presenceLabel(presence)),
      presence.online &&
        button(t('challenge.send'), () => openChallengeDialog({ username, guest, bot })),
    );
  };
  return [
    h(
      'small',
      {},
      joinParts(
        t('people.online', { count: count.online }),
        t('people.playing', { count: count.playing }),
      ),
    ),
    others.length > 0 && h('ul', { class: 'people' }, others.slice(0, ONLINE_SHOWN).map(row)),
    bots.items.length > 0 && h('h3', {}, t('people.bots')),
    bots.items.length > 0 &&
      h('ul', { class: 'people bots' }, bots.items.slice(0, BOTS_SHOWN).map(row)),
    friends.length > 0 && h('h3', {}, t('people.following')),
    friends.length > 0 && h('ul', { class: 'people following' }, friends.map(row)),
  ];
}
