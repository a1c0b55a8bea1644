import { isDeepStrictEqual } from 'node:util';
import { LongNumber } from '@agent-skills/kit/exact-json';
import { z } from 'zod';
import type { Flat } from './flatten.js';

const satisfies = (schema: z.ZodType) => (text: string) => schema.safeParse(text).success;

/** Checked with a function, since zod would put each format's long pattern into the JSON Schema. */
const FORMATS = new Map<unknown, readonly [check: (text: string) => boolean, expected: string]>([
  ['date', [satisfies(z.iso.date()), 'a date such as "2026-03-01"']],
  [
    'date-time',
    [satisfies(z.iso.datetime({ offset: true })), 'a time such as "2026-03-01T09:30:00Z"'],
  ],
  ['uuid', [satisfies(z.guid()), 'a UUID']],
  ['email', [(text) => /^[^\s@]+@[^\s@]+$/.test(text), 'an email address']],
  ['uri', [(text) => URL.canParse(text), 'a whole URL']],
  ['ipv4', [satisfies(z.ipv4()), 'an IPv4 address']],
  ['ipv6', [satisfies(z.ipv6()), 'an IPv6 address']],
]);

function numberAt({ keywords }: Flat, key: string): number | undefined {
  const value = keywords[key];
  return typeof value === 'number' ? value : undefined;
}

/** The checks for those of the keywords that the schema has. */
export function checksFor<Check>(
  flat: Flat,
  makers: Readonly<Record<string, (limit: number) => Check>>,
): Check[] {
  return Object.entries(makers).flatMap(([key, make]) => {
    const limit = numberAt(flat, key);
    return limit === undefined ? [] : [make(limit)];
  });
}

export function stringSchema(flat: Flat): z.ZodType {
  const { format } = flat.keywords;
  const checks = [
    ...checksFor<z.core.$ZodCheck<string>>(flat, {
      minLength: z.minLength,
      maxLength: z.maxLength,
    }),
    ...flat.patterns.flatMap(compilePattern).map((pattern) => z.regex(pattern)),
  ];
  const known = FORMATS.get(format);
  if (known) checks.push(z.refine(known[0], `expected ${known[1]}`));
  // Each method would make a copy, and a large document has thousands of strings.
  const schema = new z.ZodString({ type: 'string', checks });
  return typeof format === 'string' ? schema.register(z.globalRegistry, { format }) : schema;
}

// A pattern in another dialect, such as Java's, is left to the server.
function compilePattern(pattern: string): RegExp[] {
  if (/\\[AZzQh]|\[:\w+:\]/.test(pattern)) return [];
  for (const flags of /\\[pP]\{/.test(pattern) ? ['u'] : ['u', '']) {
    try {
      return [new RegExp(pattern, flags)];
    } catch {
      // Unicode mode refuses harmless escapes such as "\_".
    }
  }
  return [];
}

export function numberSchema(flat: Flat, isInteger: boolean): z.ZodType {
  const bounds = checksFor<z.core.$ZodCheck<number>>(flat, {
    minimum: z.gte,
    maximum: z.lte,
    exclusiveMinimum: z.gt,
    exclusiveMaximum: z.lt,
    multipleOf: z.multipleOf,
  });
  if (!isInteger) return z.number().check(...bounds);
  const { format } = flat.keywords;
  if (format === 'int32')
    bounds.push(z.refine((value: number) => (value | 0) === value, 'expected a 32-bit integer'));
  const safe = z.int().check(...bounds);
  const highest = numberAt(flat, 'maximum') ?? numberAt(flat, 'exclusiveMaximum') ?? Infinity;
  if (format === 'int32' || highest <= Number.MAX_SAFE_INTEGER) return safe;
  // Replies give a large id as a string of digits, and it must be possible to send that back.
  const inBounds = z.number().check(...bounds);
  const digits = z
    .string()
    .regex(/^-?[1-9]\d{15,38}$/, {
      error: 'expected a number; a string is only for an integer of 16 digits or more',
      abort: true,
    })
    .refine(
      (text) => inBounds.safeParse(Number(text)).success,
      'expected an integer within the bounds',
    )
    .transform((text) => new LongNumber(text));
  // Any integer may be large, but only one that says so is worth the words in the JSON Schema.
  return z.union([
    safe,
    typeof format === 'string' && format.endsWith('64') ? digits : digits.meta({ codeOnly: true }),
  ]);
}

export function enumSchema(values: readonly unknown[]): z.ZodType {
  if (values.length === 0) return z.never();
  if (values.every((value) => value === null || typeof value !== 'object'))
    return z.literal(values as z.core.util.Literal[]);
  return z
    .unknown()
    .refine(
      (given) => values.some((value) => isDeepStrictEqual(given, value)),
      `expected one of ${JSON.stringify(values)}`,
    )
    .meta({ enum: values });
}
