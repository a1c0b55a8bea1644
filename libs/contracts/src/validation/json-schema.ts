import { z } from 'zod';
import { strictSchema } from './strict-schema.js';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** JSON Schema 2020-12 for what a caller may send, or for what comes back. */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const generated = z.toJSONSchema(io === 'input' ? strictSchema(schema) : schema, {
    io,
    unrepresentable: 'any',
    override: tidy,
  });
  // zod attaches a hidden validator to its result; the copy is plain JSON.
  return { ...generated };
}

function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.anyOf) jsonSchema.anyOf = jsonSchema.anyOf.filter((branch) => !branch.codeOnly);
  // zod puts these on every integer, where they cost a model tokens and tell it nothing.
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
