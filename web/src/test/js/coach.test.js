import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explanationText, ownPaths, pathNames, stepsText } from '#client/coach/sentence.js';
import { loadLanguage } from '#client/i18n/i18n.js';

async function speak(language) {
  Object.defineProperty(globalThis, 'navigator', {
    value: { languages: [language] },
    configurable: true,
  });
  globalThis.document = { documentElement: {} };
  await loadLanguage();
}

const tally = (path, rivalPath, walls = 5, rivalWalls = 6) => ({
  path,
  rivalPath,
  walls,
  rivalWalls,
});
const line = (moves, after) => ({ moves: moves.split(' '), after });
const sentence = (kind, played, best) =>
  explanationText({ kind, before: tally(5, 7), played, best }, ownPaths()).replace(
    /[\u2068\u2069]/g,
    '',
  );

test('a wall is told by what it costs each side', async () => {
  await speak('en');
  assert.equal(
    sentence('self_block', line('a5h', tally(8, 8)), line('d5h', tally(5, 13))),
    'a5h adds 1 step to the opponent’s path and 3 steps to your path, while d5h adds 6 steps to the opponent’s path.',
  );
});

test('a reply is told by the paths after it, and by the walls only if they differ', async () => {
  await speak('en');
  const paths =
    'e3 allows e3h: your path is then 9 steps and the opponent’s path 7, instead of 4 and 6 after d2.';
  assert.equal(
    sentence('punished', line('e3 e3h', tally(9, 7)), line('d2 e7', tally(4, 6))),
    paths,
  );
  assert.equal(
    sentence('punished', line('e3 e3h', tally(9, 7, 5, 5)), line('d2 e7', tally(4, 6))),
    `${paths} Walls in hand: 5 and 5, instead of 5 and 6.`,
  );
});

test('a step that gains nothing is praised only for the wall that it keeps', async () => {
  await speak('en');
  const wall = line('b5v', tally(5, 7, 4));
  assert.equal(
    sentence('wasted_wall', wall, line('f2', tally(5, 7))),
    'b5v lengthens neither path, while f2 keeps the wall.',
  );
  assert.equal(
    sentence('wasted_wall', wall, line('e3', tally(4, 7))),
    'b5v lengthens neither path, while e3 shortens your path by 1 step and keeps the wall.',
  );
});

test('a missed win is told by the steps that are still to go', async () => {
  await speak('en');
  assert.equal(
    sentence('missed_win', line('a1h a5 e8', tally(1, 4)), line('e8 a5 e9', tally(0, 4))),
    'a1h passes up a win: e8 leads to the goal, while after a1h your path is still 1 step.',
  );
});

test('a path is the opponent’s only if the user has a seat and one opponent', async () => {
  await speak('en');
  const names = (own, players) =>
    Object.values(pathNames({ seat: 0, rival: 1 }, { own, players, nameOf: (seat) => 'AB'[seat] }))
      .join()
      .replace(/[\u2068\u2069]/g, '');
  assert.equal(names(0, 2), 'your path,the opponent’s path');
  assert.equal(names(0, 3), 'your path,B’s path');
  assert.equal(names(null, 2), 'A’s path,B’s path');
});

test('every kind has a whole sentence in every language, and an unknown one claims nothing', async () => {
  const kinds =
    'missed_win lost_race self_block weak_wall wasted_wall last_walls longer_way missed_wall punished later engine_line';
  const [played, best] = [line('a5h e7', tally(5, 7, 4)), line('e4 e7', tally(5, 7))];
  for (const language of ['en', 'ru', 'fa']) {
    await speak(language);
    kinds
      .split(' ')
      .forEach((kind) => assert.doesNotMatch(sentence(kind, played, best), /undefined|[{}]/));
    assert.equal(sentence('new_kind', played, best), sentence('engine_line', played, best));
  }
});

test('steps are counted in Russian', async () => {
  await speak('ru');
  assert.deepEqual([1, 3, 5, 11, 21].map(stepsText), [
    '1 шаг',
    '3 шага',
    '5 шагов',
    '11 шагов',
    '21 шаг',
  ]);
});
