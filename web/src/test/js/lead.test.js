import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leadSpans, leaderAfter } from '#client/game/lead.js';

test('of seats equally near their goals, the next to move leads', () => {
  assert.equal(leaderAfter({ seat: 1, distances: [5, 5, 6, 5] }), 3);
  assert.equal(leaderAfter({ seat: 0, distances: [7, null, 8] }), 0);
});

test('the spans of the lead cover the game without a gap', () => {
  const moves = [
    [7, 8, 8],
    [7, 8, 8],
    [9, 8, 7],
    [8, 8, 7],
  ].map((distances, index) => ({ ply: index + 1, seat: index % 3, distances }));
  assert.deepEqual(leadSpans(moves), [
    { seat: 0, from: 0, to: 2 },
    { seat: 2, from: 2, to: 4 },
  ]);
});
