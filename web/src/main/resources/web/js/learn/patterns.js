/** @import { Patterns } from '../api/types.js' */
import { get } from '../api/client.js';
import { me } from '../api/session.js';
import { dateText, joinParts } from '../i18n/format.js';
import { errorText, number, t } from '../i18n/i18n.js';
import { chart } from '../ui/chart.js';
import { h } from '../ui/dom.js';

/** With more games than this, a dot for each would hide the line. */
const MAX_DOTS = 40;

/** What the user's reviewed games show. Null until one has been reviewed. */
export async function patternsCard() {
  if (!me()) return null;
  /** @param {...import('../ui/dom.js').Child} content */
  const card = (...content) =>
    h('section', { class: 'card patterns' }, h('h2', {}, t('patterns.title')), content);
  try {
    /** @type {Patterns} */
    const { games, tips, seats, mistakes, mistakesLeft } = await get('/learning/patterns');
    if (!games.length) return null;
    return card(
      mistakes.length > 0 &&
        h(
          'a',
          { class: 'button', href: '/learn/mistakes' },
          t('patterns.retry', { count: mistakesLeft }),
        ),
      tips.length > 0 &&
        h(
          'div',
          {},
          h('small', {}, t('patterns.tips')),
          h('ul', { class: 'games' }, tips.map(tipRow)),
        ),
      accuracyChart(games),
      ...seats
        .filter((it) => it.games)
        .map(({ seat, ...results }) =>
          h('p', {}, t(seat ? 'patterns.second' : 'patterns.first', results)),
        ),
      h('small', {}, t('patterns.basis', { count: games.length })),
    );
  } catch (error) {
    return card(h('p', { class: 'problem' }, errorText(error)));
  }
}

/** @param {Patterns['tips'][number]} broken */
const tipRow = ({ tip, count }) =>
  h(
    'li',
    {},
    h(
      'a',
      { class: 'game-row', href: `/learn/${tip}` },
      h('span', {}, t(`lesson.${tip}`)),
      h('b', {}, number(count)),
    ),
  );

/** @param {Patterns['games']} games */
function accuracyChart(games) {
  const label = t('patterns.accuracy', { percent: games[games.length - 1].accuracy });
  /** @type {import('../ui/chart.js').Point[]} */
  const points = games.map(({ accuracy }, at) => [at, accuracy]);
  const low = Math.min(
    60,
    Math.floor(Math.min(...games.map(({ accuracy }) => accuracy)) / 20) * 20,
  );
  const plot =
    games.length > 1 &&
    chart({
      label,
      width: games.length - 1,
      range: [low, 100],
      tick: number,
      lines: [{ className: 'seat-0', points, base: low }],
      dots: (games.length > MAX_DOTS ? [] : games).map(({ accuracy, createdAt }, at) => ({
        className: 'seat-0',
        point: points[at],
        title: joinParts(number(accuracy), dateText(createdAt)),
      })),
    });
  return h('div', {}, h('small', {}, label), plot && plot.element);
}
