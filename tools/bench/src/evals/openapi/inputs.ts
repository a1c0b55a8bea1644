import type { JsonSchema } from '@agent-skills/contracts';

export type Sampler = (schema: unknown, options: object, root: unknown) => unknown;

const PATTERN_PIECE = /(?:\(([^|)]*)[^)]*\)|\[(\\?.)[^\]]*\]|(\\?.))(?:\{(\d+)[^}]*\}|[*+?])?/g;

/** Input made from the skill's own JSON Schema, as a model makes it: the required fields, or all of them. */
export function sampleInput(
  inputSchema: JsonSchema,
  sample: Sampler,
  skipNonRequired: boolean,
): Record<string, unknown> {
  const schema = JSON.parse(JSON.stringify(inputSchema), withExamples) as JsonSchema;
  const make = (options: object) =>
    sample(schema, { ...options, quiet: true }, schema) as Record<string, unknown>;
  const { select, maxChars, ...full } = make({});
  // An object in a path needs its optional fields, or its segment would be empty.
  const input = skipNonRequired ? { ...make({ skipNonRequired }), path: full.path } : full;
  return JSON.parse(JSON.stringify(input), withDistinctIds) as Record<string, unknown>;
}

function withDistinctIds(_key: string, value: unknown): unknown {
  return Array.isArray(value)
    ? value.map((item: unknown, index) => (item === '0' ? String(index) : item))
    : value;
}

// The sampler knows no patterns or files, and takes the first branch even if it is null.
function withExamples(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const schema = value as JsonSchema;
  if (typeof schema.pattern === 'string') return { ...schema, example: matching(schema.pattern) };
  if (schema.format === 'url') return { ...schema, example: 'https://example.com/' };
  if (!Array.isArray(schema.anyOf)) return schema;
  if (schema.anyOf.some((branch) => branch.properties?.base64))
    return { example: { base64: 'aGk=' } };
  return {
    ...schema,
    anyOf: schema.anyOf.toSorted((a, b) => Number(a.type === 'null') - Number(b.type === 'null')),
  };
}

/** A string for a simple pattern: the first choice of each group or class, as often as it must come. */
function matching(pattern: string): string {
  return pattern
    .replace(/^\^|\$$/g, '')
    .replace(
      PATTERN_PIECE,
      (_piece, group?: string, member?: string, plain?: string, count: string = '1') =>
        (group ?? member ?? plain ?? '')
          .replace('\\d', '1')
          .replace('\\w', 'a')
          .replace('\\', '')
          .repeat(Number(count)),
    );
}
