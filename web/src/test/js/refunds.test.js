import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rememberRefund } from '#client/api/refunds.js';
import { readStored } from '#client/storage.js';
import { fakeBrowser } from './fake-browser.js';

test('refunds add up, each once though two tabs hear of it, until one is undone', (context) => {
  fakeBrowser(context);
  const first = { gameId: 'a', before: 1400, after: 1420, restored: false };
  const second = { gameId: 'b', before: 1420, after: 1450, restored: false };

  [first, second, first, second].forEach(rememberRefund);
  assert.deepEqual(readStored('refund'), {
    playerId: 'me',
    before: 1400,
    after: 1450,
    restored: false,
    gameIds: ['a', 'b'],
  });

  rememberRefund({ gameId: 'a', before: 1450, after: 1430, restored: true });
  assert.deepEqual(readStored('refund'), {
    playerId: 'me',
    before: 1450,
    after: 1430,
    restored: true,
    gameIds: ['a'],
  });
});
