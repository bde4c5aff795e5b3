import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import createClient from 'openapi-fetch';
import WebSocket from 'ws';
import type { paths } from './target/api.js';
import type { Socket } from './target/streams.js';
import { validate } from './validator.js';

type Message = Socket['message'];
type Of<Type> = Extract<Message, { type: Type }>;

/** The body of a successful answer. */
export function body<T>({ data, error }: { data?: T; error?: unknown }): T {
  if (error) throw new Error(JSON.stringify(error));
  return data as T;
}

/** A new account, with its one socket. Everything on the socket is validated. */
export async function register(baseUrl: string) {
  const { accessToken, player } = body(
    await createClient<paths>({ baseUrl }).POST('/api/v1/auth/register', {
      body: { username: `ts${randomUUID().slice(0, 8)}`, password: randomUUID() },
    }),
  );
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${accessToken}` } });
  const url = `${baseUrl.replace('http', 'ws')}/api/v1/stream/socket?games=true&legalMoves=true`;
  const socket = new WebSocket(url);
  socket.on('message', (data) => validate('playerSocketMessages', JSON.parse(String(data))));
  const inbox = on(socket, 'message');

  function send(command: Socket['command']): void {
    validate('playerSocketCommands', command);
    socket.send(JSON.stringify(command));
  }

  /** Skips to the next message of a type that meets the condition. */
  async function next<Type extends Message['type']>(
    type: Type,
    wanted: (message: Of<Type>) => boolean = () => true,
  ): Promise<Of<Type>> {
    for (;;) {
      const message: Message = JSON.parse(String((await inbox.next()).value[0]));
      if (message.type === type && wanted(message as Of<Type>)) return message as Of<Type>;
      if (message.type === 'error') throw new Error(message.detail);
    }
  }

  await new Promise((opened) => socket.on('open', opened));
  send({ type: 'auth', token: accessToken });
  await next('ready');
  return { player, api, send, next };
}

export type Client = Awaited<ReturnType<typeof register>>;
