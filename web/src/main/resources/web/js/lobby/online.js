/** @import { Presence, Profile } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { me } from '../api/session.js';
import { t } from '../i18n/i18n.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { displayName, playerLink } from '../ui/names.js';
import { patchControls } from '../ui/settle.js';
import { poll } from '../ui/timers.js';
import { openChallengeDialog } from './setup-dialog.js';

const REFRESH_MS = 5000;
const PEOPLE_SHOWN = 6;
const BOTS_SHOWN = 3;

/** Keeps the URL of a presence request well under its limit. */
const IDS_PER_REQUEST = 50;

/**
 * Who can be challenged now, those whom the user follows first.
 *
 * @param {AbortSignal} signal
 */
export function onlineCard(signal) {
  const element = h('section', { class: 'card online', hidden: true });
  const relations = Promise.all(['following', 'blocked'].map(ownList));
  async function read() {
    const [following, blocked] = await relations;
    const [count, people, bots, friends] = await Promise.all([
      get('/presence/count'),
      get('/presence/online'),
      get('/presence/online?pool=bots'),
      presenceOf(following),
    ]);
    /** @type {(all: Presence[], limit: number) => Node[]} */
    const chips = (all, limit) =>
      [...new Map(all.map((it) => [it.username, it])).values()]
        .filter(
          ({ username, online }) =>
            online &&
            username !== me()?.username &&
            !blocked.some((it) => it.username === username),
        )
        .slice(0, limit)
        .map((it) =>
          chip(
            it,
            following.some(({ username, guest }) => guest && username === it.username),
          ),
        );
    const persons = chips([...friends.filter(({ bot }) => !bot), ...people.items], PEOPLE_SHOWN);
    const engines = chips([...friends.filter(({ bot }) => bot), ...bots.items], BOTS_SHOWN);
    element.hidden = !persons.length && !engines.length;
    patchControls(
      element,
      persons.length > 0 && [
        h('h2', {}, t('people.online', { count: Math.max(count.online, persons.length) })),
        h('ul', { class: 'chips' }, persons),
      ],
      engines.length > 0 && [
        h('h2', {}, t('people.bots')),
        h('ul', { class: 'chips bots' }, engines),
      ],
    );
  }
  poll(read, REFRESH_MS, signal);
  return element;
}

/**
 * @param {string} name
 * @returns {Promise<Profile[]>}
 */
const ownList = async (name) =>
  me()
    ? get(`/auth/${name}`).then(
        ({ items }) => items,
        () => [],
      )
    : [];

/**
 * @param {Profile[]} players
 * @returns {Promise<Presence[]>}
 */
async function presenceOf(players) {
  const ids = players.map(({ id }) => id);
  const pages = await Promise.all(
    ids.flatMap((_, at) =>
      at % IDS_PER_REQUEST
        ? []
        : [get(url`/presence?players=${ids.slice(at, at + IDS_PER_REQUEST).join()}`)],
    ),
  );
  return pages.flatMap(({ items }) => items);
}

/**
 * @param {Presence} presence
 * @param {boolean} guest
 */
function chip({ username, bot, playing }, guest) {
  const label = t('challenge.title', { name: displayName(username, guest, bot) });
  return h(
    'li',
    {
      class: playing ? 'playing-now' : 'online-now',
      title: t(playing ? 'presence.playing' : 'presence.online'),
    },
    playerLink(username, guest, bot),
    button(icon('bolt'), () => openChallengeDialog({ username, guest, bot }), {
      class: 'plain',
      'aria-label': label,
      title: label,
    }),
  );
}
