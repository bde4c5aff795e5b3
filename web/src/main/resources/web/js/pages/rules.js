/** @import { Goal } from '../api/types.js' */
/** @import { Key } from '../i18n/i18n.js' */
/** @import { Page } from '../router.js' */
import { Board } from '../board/board.js';
import { parsePosition } from '../board/notation.js';
import { t } from '../i18n/i18n.js';
import { TIPS } from '../learn/tips.js';
import { h } from '../ui/dom.js';

/**
 * @typedef {{ caption: Key, position: string, size?: number, goals?: Goal[], steps?: string[],
 *   illegalWall?: string, paths?: boolean }} Diagram
 * @typedef {{ title: Key, rules: Key[], houseRules?: Key[], diagrams?: Diagram[] }} Section
 */

/** @type {Section[]} */
const SECTIONS = [
  {
    title: 'rules.aim',
    rules: ['rules.aim.race', 'rules.aim.turn'],
    diagrams: [{ caption: 'rules.figure.start', size: 9, position: '/ / e1 e9 / 10 10 / 1' }],
  },
  {
    title: 'rules.steps',
    rules: ['rules.steps.one', 'rules.steps.jump', 'rules.steps.aside'],
    houseRules: ['rules.steps.twoPawns'],
    diagrams: [
      {
        caption: 'rules.figure.jump',
        position: '/ / c2 c3 / 0 0 / 1',
        steps: ['b2', 'd2', 'c1', 'c4'],
      },
      {
        caption: 'rules.figure.aside',
        position: 'c3 / / c2 c3 / 0 0 / 1',
        steps: ['b2', 'd2', 'c1', 'b3', 'd3'],
      },
    ],
  },
  {
    title: 'rules.walls',
    rules: ['rules.walls.place', 'rules.walls.path'],
    diagrams: [
      { caption: 'rules.figure.detour', position: 'a2c2 / b4 / b2 d5 / 0 0 / 1', paths: true },
      { caption: 'rules.figure.shut', position: 'a2c2 / / b2 d5 / 0 0 / 1', illegalWall: 'd1v' },
    ],
  },
  {
    title: 'rules.setups',
    rules: ['rules.setups.small', 'rules.setups.four'],
    houseRules: [
      'rules.setups.three',
      'rules.setups.center',
      'rules.setups.race',
      'rules.setups.pass',
    ],
    diagrams: [
      {
        caption: 'rules.figure.four',
        size: 9,
        goals: ['top', 'right', 'bottom', 'left'],
        position: '/ / e1 a5 e9 i5 / 5 5 5 5 / 1',
      },
      {
        caption: 'mode.center',
        size: 7,
        goals: ['center', 'center'],
        position: '/ / d1 d7 / 7 7 / 1',
      },
      { caption: 'mode.race', size: 7, goals: ['top', 'top'], position: '/ / b1 f1 / 7 7 / 1' },
    ],
  },
  {
    title: 'rules.end',
    rules: ['rules.end.win'],
    houseRules: ['rules.end.firstMove', 'rules.end.claim', 'rules.end.leave', 'rules.end.limit'],
  },
  {
    title: 'rules.daily',
    rules: [],
    houseRules: ['rules.daily.clock', 'rules.daily.calm', 'rules.daily.engine'],
  },
  { title: 'rules.rating', rules: ['rules.rating.classic'], houseRules: ['rules.rating.queue'] },
  { title: 'rules.notation', rules: ['rules.notation.moves'] },
];

/** @type {Page} */
export function rulesPage() {
  const title = t('nav.rules');
  const content = h(
    'article',
    { class: 'card column rules' },
    h('h1', {}, title),
    h('p', {}, t('rules.intro'), ' ', h('a', { href: '/learn' }, t('learn.onBoard'))),
    SECTIONS.map(({ title: heading, rules, houseRules = [], diagrams }) =>
      h(
        'section',
        {},
        h('h2', {}, t(heading)),
        rules.map((rule) => h('p', {}, t(rule))),
        houseRules.map((rule) =>
          h('p', {}, h('span', { class: 'house-rule' }, t('rules.ours')), ' ', t(rule)),
        ),
        diagrams && h('div', { class: 'diagrams' }, diagrams.map(figure)),
      ),
    ),
    h(
      'section',
      {},
      h('h2', {}, t('learn.tips')),
      TIPS.map((tip) =>
        h(
          'p',
          {},
          h('a', { href: `/learn/${tip}` }, t(`lesson.${tip}`)),
          '. ',
          t(`lesson.${tip}.text`),
        ),
      ),
    ),
  );
  return { title, content };
}

/** @param {Diagram} diagram */
function figure({
  caption,
  position,
  size = 5,
  goals = ['top', 'bottom'],
  steps,
  illegalWall,
  paths,
}) {
  const board = new Board(size, goals, 0);
  const frame = parsePosition(position);
  const turn = steps && { frame, seat: frame.turn, moves: steps, premove: false };
  board.show(frame, { turn, paths });
  board.preview(illegalWall ?? null, false);
  return h('figure', {}, board.element, h('figcaption', {}, t(caption)));
}
