import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

interface Schema {
  [keyword: string]: unknown;
}

/** Closes the schemas, so that a field or a value that they do not list fails. */
function strict(_key: string, value: unknown): unknown {
  const schema = value as Schema | null;
  if (schema?.['x-extensible-enum']) {
    const known = schema['x-extensible-enum'] as string[];
    return { ...schema, enum: Array.isArray(schema.type) ? [...known, null] : known };
  }
  return schema?.type === 'object' && schema.properties
    ? { ...schema, additionalProperties: false }
    : value;
}

const document = JSON.parse(readFileSync('../../docs/asyncapi.json', 'utf8'), strict);
const ajv = new Ajv({ strict: false, validateFormats: false });
ajv.addSchema({ components: { schemas: document.components.schemas } }, 'streams');

/** The names of the schemas of the messages that have passed. */
const seen = new Set<string>();

const namesOf = (operation: string): string[] =>
  document.operations[operation].messages.map(({ $ref }: { $ref: string }) =>
    $ref.split('/').pop(),
  );

/** Throws unless the message is one of those that the operation lists. */
export function validate(operation: string, message: { type: string }): void {
  const name = namesOf(operation).find(
    (candidate) => document.components.schemas[candidate].properties.type.enum[0] === message.type,
  );
  if (!name || !ajv.validate(`streams#/components/schemas/${name}`, message)) {
    throw new Error(`${name ? ajv.errorsText() : 'Not listed'}: ${JSON.stringify(message)}`);
  }
  seen.add(name);
}

export const unseen = (operation: string): string[] =>
  namesOf(operation).filter((name) => !seen.has(name));
