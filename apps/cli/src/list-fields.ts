import type { JsonSchema } from '@agent-skills/contracts';
import { flattenSchema, type Subschema } from '@agent-skills/kit/json-schema';

export interface Field {
  /** Ends in `?` if it is optional. */
  readonly name: string;
  readonly type: string;
  readonly notes: string;
}

const DEEPEST_TYPE = 3;

/** A schema's top-level fields, each with its type written as in TypeScript. */
export function listFields(root: JsonSchema): Field[] {
  const schema = flattenSchema(root, root);
  if (!schema.properties)
    return [{ name: '(the whole)', type: typeOf(root, root, 0), notes: schema.description ?? '' }];
  return fieldsOf(schema).map(([name, field]) => {
    const { description, default: fallback, minimum, maximum } = flattenSchema(field, root);
    const range =
      minimum !== undefined && maximum !== undefined ? `From ${minimum} to ${maximum}.` : '';
    const notes = [
      description,
      range,
      fallback === undefined ? '' : `Default: ${JSON.stringify(fallback)}.`,
    ];
    return { name, type: typeOf(field, root, 0), notes: notes.filter(Boolean).join(' ') };
  });
}

function fieldsOf({ properties = {}, required = [] }: JsonSchema): [string, Subschema][] {
  return Object.entries(properties).map(([name, field]) => [
    required.includes(name) ? name : `${name}?`,
    field,
  ]);
}

function typeOf(given: Subschema, root: JsonSchema, depth: number): string {
  if (depth > DEEPEST_TYPE) return '…';
  const schema = flattenSchema(given, root);
  const inner = (part: Subschema) => typeOf(part, root, depth + 1);
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const choices =
    values?.map((value) => JSON.stringify(value)) ?? (schema.anyOf ?? schema.oneOf)?.map(inner);
  if (choices) return [...new Set(choices)].join(' | ');
  if (schema.properties)
    return `{ ${fieldsOf(schema)
      .map(([name, field]) => `${name}: ${inner(field)}`)
      .join(', ')} }`;
  if (schema.type === 'array' && schema.items && !Array.isArray(schema.items)) {
    const item = inner(schema.items);
    return /^[^{]* \| /.test(item) ? `(${item})[]` : `${item}[]`;
  }
  return [schema.type ?? 'any'].flat().join(' | ');
}
