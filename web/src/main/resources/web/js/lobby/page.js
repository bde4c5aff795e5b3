/** @import { Highlights } from '../api/types.js' */
import { get } from '../api/client.js';
import { me } from '../api/session.js';
import { site } from '../api/site.js';
import { t } from '../i18n/i18n.js';
import { h, patch } from '../ui/dom.js';
import { poll, sleep } from '../ui/timers.js';
import { FeaturedBoard } from './featured.js';
import { offersCard } from './offers.js';
import { onlineCard } from './online.js';
import { ownGames } from './own-games.js';
import { topPlayersCard, winnersCard } from './results.js';
import { nextTournamentCard } from './tournaments.js';
import { waysToPlay } from './ways.js';

const REFRESH_MS = 10_000;

/** The page waits this long for the user's games, so that they do not push a button away. */
const OWN_GAMES_WAIT_MS = 1500;

/** @type {import('../router.js').AsyncPage} */
export async function lobbyPage(_, signal) {
  const featured = new FeaturedBoard(signal);
  const winners = winnersCard();
  const week = h('small', { class: 'games-this-week' });
  poll(
    async () => {
      /** @type {Highlights} */
      const highlights = await get('/games/highlights');
      const count = highlights.gamesThisWeek;
      patch(
        week,
        count
          ? t('lobby.gamesThisWeek', { count })
          : !me() && site().guests && t('lobby.guestNote'),
      );
      winners.draw(highlights.recent);
      await featured.update(highlights);
    },
    REFRESH_MS,
    signal,
  );
  const content = h(
    'div',
    { class: 'lobby' },
    h(
      'div',
      { class: 'start' },
      h(
        'div',
        { class: 'intro' },
        h('h1', {}, h('bdi', {}, site().tagline || t('lobby.title'))),
        week,
      ),
      waysToPlay(),
    ),
    featured.element,
    h(
      'div',
      { class: 'community' },

      offersCard(signal),
      nextTournamentCard(signal),
      onlineCard(signal),
      topPlayersCard(),
      winners.element,
      h(
        'p',
        { class: 'more-links' },
        h('a', { href: '/puzzles/daily' }, t('puzzle.daily')),
        h('a', { href: '/analysis' }, t('nav.analysis')),
        me()?.guest !== false &&
          site().signUp === 'open' &&
          h('a', { href: '/signup' }, t('lobby.signUpToRate')),
      ),
    ),
  );
  await Promise.race([
    ownGames(signal).then((games) => content.prepend(games)),
    sleep(OWN_GAMES_WAIT_MS),
  ]);
  return { title: t('nav.play'), content, layout: 'at-lobby' };
}
