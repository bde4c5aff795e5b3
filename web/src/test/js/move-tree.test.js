import assert from 'node:assert/strict';
import { test } from 'node:test';
import { roundsOf } from '#client/analysis/move-numbers.js';
import { parsePosition } from '#client/board/notation.js';
import { analysisLink, readAnalysisLink } from '../../main/resources/web/js/analysis/link.js';
import {
  allNodes,
  childOf,
  parseTree,
  printTree,
  promote,
  remove,
  restore,
} from '../../main/resources/web/js/analysis/move-tree.js';

test('nested variations survive the link', () => {
  const text = 'e2-(-d1-e8-(-h3h-)-)-e8-(-d9-e3-)-(-f9-)-h2v-out2';
  const origin = { mode: 'race', size: 9, players: 3, position: ' / / b1 e1 h1 / 6 6 6 / 1' };
  const link = readAnalysisLink(new URL(analysisLink(origin, text, 3, 2), 'http://host').hash);

  assert.deepEqual(link, { origin, moves: text, shown: 3, viewpoint: 2 });
  assert.equal(printTree(parseTree(link.moves)), text);
});

test('a move that was tried before is not added again', () => {
  const root = parseTree('e2-e8');
  childOf(childOf(root, 'e2'), 'd9');
  assert.equal(printTree(root), 'e2-e8-(-d9-)');
});

test('a variation can become the main line, or be deleted', () => {
  const root = parseTree('e2-(-d1-e8-(-d9-)-)-e8');
  const node = allNodes(root).find(({ move }) => move === 'd9');
  promote(node);
  assert.equal(printTree(root), 'd1-(-e2-e8-)-d9-(-e8-)');
  remove(node);
  assert.equal(printTree(root), 'd1-(-e2-e8-)-e8');
});

test('unmatched brackets lose no move', () => {
  assert.equal(printTree(parseTree(')e2-e8-(-d9')), 'e2-e8-(-d9-)');
});

test('a removed move is put back in its place, and merged with the same move played since', () => {
  const root = parseTree('e2-(-d1-)-e8-e3');
  const [main] = root.children;
  remove(main);
  childOf(childOf(root, 'e2'), 'd9');

  assert.equal(restore(main, 0), root.children[0]);
  assert.equal(printTree(root), 'e2-(-d1-)-d9-(-e8-e3-)');
});

test('rounds are counted from the first seat, also after another has left', () => {
  const rounds = (position, moves) =>
    [...roundsOf(parseTree(moves), parsePosition(position)).values()].map(({ round }) => round);

  assert.deepEqual(rounds('/ / e1 e9 / 10 10 / 2', 'e8-e2-e7'), [1, 2, 2]);
  assert.deepEqual(
    rounds('/ / e1 a5 e9 / 6 6 6 / 1', 'e2-b5-e8-out1-c5-e7-d5'),
    [1, 1, 1, 1, 2, 2, 3],
  );
});
