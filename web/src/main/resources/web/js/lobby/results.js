/** @import { GameSummary, List, Standing } from '../api/types.js' */
import { get } from '../api/client.js';
import { url } from '../api/http.js';
import { ratingText, signed } from '../i18n/format.js';
import { t } from '../i18n/i18n.js';
import { h, patch, setChildren } from '../ui/dom.js';
import { playerLink, seatName } from '../ui/names.js';

const TOP_SHOWN = 3;

export function topPlayersCard() {
  const element = h('section', { class: 'card top-players', hidden: true });
  /** @param {List<Standing>} page */
  const draw = ({ items }) => {
    element.hidden = !items.length;
    setChildren(
      element,
      h('h2', {}, h('a', { href: '/leaderboard' }, t('lobby.topPlayers'))),
      h(
        'ul',
        { class: 'short-list' },
        items.map(({ username, rating, provisional }) =>
          h('li', {}, playerLink(username, false), h('small', {}, ratingText(rating, provisional))),
        ),
      ),
    );
  };
  get(`/leaderboard?limit=${TOP_SHOWN}`).then(draw, () => {});
  return element;
}

export function winnersCard() {
  const element = h('section', { class: 'card winners', hidden: true });
  /** @param {GameSummary} game */
  const row = (game) =>
    game.winner !== null &&
    h(
      'li',
      {},
      h(
        'a',
        { class: 'name', dir: 'auto', href: url`/game/${game.id}` },
        seatName(game, game.winner),
      ),
      h('small', {}, gainText(game.seats[game.winner])),
    );
  return {
    element,
    /** @param {GameSummary[]} recent */
    draw(recent) {
      element.hidden = !recent.length;
      patch(
        element,
        h('h2', {}, t('lobby.recentWinners')),
        h('ul', { class: 'short-list' }, recent.map(row)),
      );
    },
  };
}

/** @param {import('../api/types.js').Seat} seat */
const gainText = ({ ratingChange }) => (ratingChange === null ? '' : signed(ratingChange));
