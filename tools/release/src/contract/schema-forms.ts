import type { JsonSchema } from '@agent-skills/contracts';
import { flattenSchema, mergeSchemas, type Subschema } from '@agent-skills/kit/json-schema';

const ALL_TYPES = ['null', 'boolean', 'number', 'string', 'array', 'object'] as const;

/** A schema as a list of alternatives, each with one type and no reference, union or enum. */
export function formsOf(schema: Subschema, root: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, enum: values, ...rest } = flattenSchema(schema, root);
  const branches = anyOf ?? oneOf;
  if (branches)
    return branches.flatMap((branch) =>
      formsOf(mergeSchemas(rest, flattenSchema(branch, root)), root),
    );
  if (values) return values.flatMap((value) => formsOf({ ...rest, const: value }, root));
  if (rest.not && Object.keys(rest.not).length === 0) return [];
  if (rest.const !== undefined) return [constantForm(rest.const)];
  return [rest.type ?? ALL_TYPES].flat().map((type) => ({ ...rest, type }));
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
