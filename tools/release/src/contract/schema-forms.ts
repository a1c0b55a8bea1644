import type { JsonSchema } from '@agent-skills/contracts';

export type Schema = JsonSchema | boolean;

const ALL_TYPES = ['null', 'boolean', 'number', 'string', 'array', 'object'] as const;

/** A schema as a list of alternatives, each with one type and no reference, union or enum. */
export function formsOf(schema: Schema, root: JsonSchema): JsonSchema[] {
  if (typeof schema === 'boolean') return schema ? formsOf({}, root) : [];
  const { $ref, anyOf, oneOf, allOf, enum: values, ...rest } = schema;
  if ($ref !== undefined)
    return formsOf(merge({ ...schema, $ref: undefined }, follow($ref, root)), root);
  if (allOf) return formsOf(allOf.reduce<JsonSchema>(merge, { ...schema, allOf: undefined }), root);
  const branches = anyOf ?? oneOf;
  if (branches) return branches.flatMap((branch) => formsOf(merge(rest, branch), root));
  if (values) return values.flatMap((value) => formsOf({ ...rest, const: value }, root));
  if (rest.not && Object.keys(rest.not).length === 0) return [];
  if (rest.const !== undefined) return [constantForm(rest.const)];
  return [rest.type ?? ALL_TYPES].flat().map((type) => ({ ...rest, type }));
}

function follow(reference: string, root: JsonSchema): Schema {
  const keys = reference.split('/').slice(1);
  return keys.reduce<unknown>(
    (node, key) =>
      (node as Record<string, unknown>)[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  ) as Schema;
}

function merge(base: JsonSchema, other: Schema): JsonSchema {
  if (typeof other === 'boolean') return other ? base : { not: {} };
  const merged = { ...base, ...other };
  if (base.properties && other.properties)
    merged.properties = { ...base.properties, ...other.properties };
  if (base.required && other.required) merged.required = [...base.required, ...other.required];
  return merged;
}

// With its own bounds, a constant can be compared with a range like any other form.
function constantForm(value: string | number | boolean | null): JsonSchema {
  if (typeof value === 'number')
    return {
      const: value,
      type: Number.isInteger(value) ? 'integer' : 'number',
      minimum: value,
      maximum: value,
    };
  if (typeof value === 'string')
    return { const: value, type: 'string', minLength: value.length, maxLength: value.length };
  return value === null ? { type: 'null' } : { const: value, type: 'boolean' };
}
