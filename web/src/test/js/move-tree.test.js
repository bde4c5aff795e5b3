import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analysisLink, readAnalysisLink } from '../../main/resources/web/js/analysis/link.js';
import {
  allNodes,
  childOf,
  parseTree,
  printTree,
  promote,
  remove,
} from '../../main/resources/web/js/analysis/move-tree.js';

test('nested variations survive the link', () => {
  const text = 'e2-(-d1-e8-(-h3h-)-)-e8-(-d9-e3-)-(-f9-)-h2v-out2';
  const origin = { mode: 'race', size: 9, players: 3, position: ' / / b1 e1 h1 / 6 6 6 / 1' };
  const link = readAnalysisLink(new URL(analysisLink(origin, text, 3), 'http://host').hash);

  assert.deepEqual(link, { origin, moves: text, shown: 3 });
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
