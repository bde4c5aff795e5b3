// Plays a rated game on the server at the given URL, and then has it send most other messages.
import assert from 'node:assert/strict';
import { type Client, body, register } from './client.js';
import { unseen, validate } from './validator.js';

const GAME = 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ');

async function playRatedGame(players: Client[]): Promise<string> {
  players.forEach(({ send }) =>
    send({ type: 'seek', rated: true, clock: { initialSeconds: 600, incrementSeconds: 5 } }),
  );
  const [{ game }] = await Promise.all(players.map(({ next }) => next('snapshot')));
  const seats = game.seats.flatMap(({ playerId }) =>
    players.filter(({ player }) => player.id === playerId),
  );
  seats[0].send({ type: 'unsubscribe', gameId: game.id });
  await seats[0].next('yourTurn');
  seats[0].send({ type: 'subscribe', gameId: game.id });
  await seats[0].next('turnOver');
  for (const [ply, move] of GAME.entries()) {
    seats[ply % 2].send({ type: 'move', gameId: game.id, move, ply });
    await seats[(ply + 1) % 2].next('move', (told) => told.ply === ply + 1);
  }
  assert.equal((await seats[1].next('end')).game.reason, 'goal');
  const ratings = await Promise.all(seats.map(({ next }) => next('rating')));
  assert.deepEqual(
    ratings.map(({ after }) => after),
    [1662, 1338],
  );
  return game.id;
}

async function makeOffers([ada, omid]: Client[], id: string): Promise<void> {
  const params = { path: { id } };
  body(await ada.api.POST('/api/v1/games/{id}/phrases', { params, body: { phrase: 'thanks' } }));
  await omid.next('phrase');
  body(await ada.api.POST('/api/v1/games/{id}/rematch', { params, body: {} }));
  await omid.next('rematch');
  body(await ada.api.POST('/api/v1/challenges', { body: { username: omid.player.username } }));
  await Promise.all([ada.next('challenge'), omid.next('inbox')]);
  omid.send({ type: 'pong' });
  omid.send({
    type: 'seek',
    mode: 'race',
    size: 7,
    clock: { initialSeconds: 600, incrementSeconds: 5 },
  });
  const { ticket } = await omid.next('ticket', (news) => news.ticket.status === 'searching');
  omid.send({ type: 'seek', ref: 7 });
  const refusal = await omid.next('error');
  assert.deepEqual([refusal.code, refusal.ref, refusal.ticketId], ['already_queued', 7, ticket.id]);
  omid.send({ type: 'cancelSeek', ticketId: ticket.id });
  await omid.next('ticket', (news) => news.ticket.status === 'cancelled');
}

async function followArena(players: Client[]): Promise<void> {
  const [ada] = players;
  const { id } = body(
    await ada.api.POST('/api/v1/tournaments', {
      body: { name: 'Typed', system: 'arena', private: true },
    }),
  );
  const params = { path: { id } };
  ada.send({ type: 'subscribe', tournamentId: id });
  assert.equal((await ada.next('standings')).own, null);
  for (const { api } of players) body(await api.POST('/api/v1/tournaments/{id}/join', { params }));
  body(await ada.api.POST('/api/v1/tournaments/{id}/start', { params }));
  const { own, top } = await ada.next('standings', ({ playing }) => playing.length === 1);
  assert.deepEqual([own?.username, top.length], [ada.player.username, 2]);
  body(await ada.api.POST('/api/v1/tournaments/{id}/cancel', { params }));
}

/** The arena's game is still on, so a Swiss cannot start its own. */
async function keepSwissWaiting(players: Client[]): Promise<void> {
  const [ada] = players;
  const { id } = body(
    await ada.api.POST('/api/v1/tournaments', {
      body: { name: 'Typed', system: 'swiss', private: true },
    }),
  );
  const params = { path: { id } };
  for (const { api } of players) body(await api.POST('/api/v1/tournaments/{id}/join', { params }));
  body(await ada.api.POST('/api/v1/tournaments/{id}/start', { params }));
  assert.equal((await ada.next('opponentWaiting')).tournamentId, id);
  body(await ada.api.POST('/api/v1/tournaments/{id}/cancel', { params }));
}

async function readStreams({ api, player }: Client, id: string): Promise<void> {
  const query = { player: player.username, rated: true };
  const lines = body(await api.GET('/api/v1/games/export', { params: { query }, parseAs: 'text' }));
  assert.equal(JSON.parse(lines).id, id);
  const events = body(await api.GET('/api/v1/stream/events', { parseAs: 'stream' }));
  let text = '';
  for await (const part of events?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += part;
    if (text.includes('"ready"}\n')) break;
  }
  const messages = [...text.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data));
  assert.ok(messages.length > 1);
  messages.forEach((message) => validate('playerEventsMessages', message));
}

setTimeout(() => assert.fail('An awaited message never came'), 120_000);
const players = [await register(process.argv[2]), await register(process.argv[2])];
const game = await playRatedGame(players);
await makeOffers(players, game);
await followArena(players);
await keepSwissWaiting(players);
await readStreams(players[0], game);
assert.deepEqual(unseen('playerSocketCommands'), []);
// These need an outage, or ten seconds and more.
const rare = ['PausedMessage', 'ResumedMessage', 'PingMessage', 'VisitorMessage'];
assert.deepEqual(
  unseen('playerSocketMessages').filter((name) => !rare.includes(name)),
  [],
);
process.exit(0);
