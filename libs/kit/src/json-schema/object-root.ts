import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '@agent-skills/contracts';
import { flattenSchema, mergeSchemas, type Subschema } from './flatten-schema.js';

/** Providers want one object at the root. A union of objects is merged, and anything else wrapped. */
export function objectRoot(root: JsonSchema): { schema: JsonSchema; wrappedIn?: string } {
  const forms = branchesOf(root, root);
  const [first] = forms;
  if (!first || forms.some(({ type }) => type !== 'object')) {
    return {
      schema: {
        type: 'object',
        properties: { input: root },
        required: ['input'],
        additionalProperties: false,
      },
      wrappedIn: 'input',
    };
  }
  if (forms.length === 1) return { schema: first };

  const choices = new Map<string, Subschema[]>();
  for (const [name, field] of forms.flatMap(({ properties = {} }) => Object.entries(properties))) {
    const known = choices.get(name) ?? [];
    if (!known.some((other) => isDeepStrictEqual(other, field)))
      choices.set(name, [...known, field]);
  }
  const merged: JsonSchema = {
    type: 'object',
    description: root.description,
    properties: Object.fromEntries(
      [...choices].map(([name, [only = true, ...more]]) => [
        name,
        more.length > 0 ? ({ anyOf: [only, ...more] } as JsonSchema) : only,
      ]),
    ),
    required: first.required?.filter((name) =>
      forms.every(({ required }) => required?.includes(name)),
    ),
    additionalProperties: forms.some(({ additionalProperties }) => additionalProperties !== false),
  };
  return { schema: withNote(merged, `Give one of: ${forms.map(describeForm).join(', ')}.`) };
}

function branchesOf(schema: Subschema, root: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, ...shared } = flattenSchema(schema, root);
  return (
    (anyOf ?? oneOf)?.flatMap((branch) =>
      branchesOf(branch, root).map((form) => mergeSchemas(shared, form)),
    ) ?? [shared]
  );
}

function describeForm({ properties = {}, required = [] }: JsonSchema): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const tag =
      typeof field === 'object' && field.const !== undefined
        ? `: ${JSON.stringify(field.const)}`
        : '';
    return `${name}${required.includes(name) ? '' : '?'}${tag}`;
  });
  return `{ ${fields.join(', ')} }`;
}

export function withNote(schema: JsonSchema, note: string): JsonSchema {
  return note
    ? { ...schema, description: [schema.description, note].filter(Boolean).join(' ') }
    : schema;
}
