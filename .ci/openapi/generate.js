// Has a real parser read the AsyncAPI document, and writes the TypeScript types of the player's socket.
import { readFile, writeFile } from 'node:fs/promises';
import { DiagnosticSeverity, Parser } from '@asyncapi/parser';
import { compile } from 'json-schema-to-typescript';

const text = await readFile('../../docs/asyncapi.json', 'utf8');
const { document, diagnostics } = await new Parser().parse(text);
const faults = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
if (!document || faults.length) throw new Error(JSON.stringify(faults, null, 2));

/** @param {string} operation */
const union = (operation) => ({
  oneOf: (document.operations().get(operation)?.messages().all() ?? []).map((message) => ({
    $ref: `#/components/schemas/${message.id()}`,
  })),
});

const socket = {
  type: /** @type {const} */ ('object'),
  required: ['message', 'command'],
  properties: { message: union('playerSocketMessages'), command: union('playerSocketCommands') },
  components: JSON.parse(text).components,
};
await writeFile(
  'target/streams.ts',
  await compile(socket, 'Socket', { additionalProperties: false }),
);
