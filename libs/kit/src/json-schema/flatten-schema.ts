import type { JsonSchema } from '@agent-skills/contracts';

export type Subschema = JsonSchema | boolean;

/** The schema with its own `$ref` and `allOf` folded in. Those further down stay. */
export function flattenSchema(schema: Subschema, root: JsonSchema): JsonSchema {
  if (typeof schema === 'boolean') return schema ? {} : { not: {} };
  const { $ref, allOf = [], ...own } = schema;
  const parts = $ref === undefined ? allOf : [followReference($ref, root), ...allOf];
  return parts.reduce<JsonSchema>(
    (merged, part) => mergeSchemas(flattenSchema(part, root), merged),
    own,
  );
}

/** Fields add up; of any other keyword that both have, the second's stands. */
export function mergeSchemas(first: JsonSchema, second: JsonSchema): JsonSchema {
  const merged = { ...first, ...second };
  if (first.properties && second.properties)
    merged.properties = { ...first.properties, ...second.properties };
  if (first.required && second.required)
    merged.required = [...new Set([...first.required, ...second.required])];
  return merged;
}

function followReference(reference: string, root: JsonSchema): Subschema {
  const keys = reference
    .split('/')
    .slice(1)
    .map((key) => decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~'));
  return (keys.reduce<unknown>(
    (node, key) => (node as Record<string, unknown> | undefined)?.[key],
    root,
  ) ?? true) as Subschema;
}
