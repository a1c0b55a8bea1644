import type { JsonSchema } from '@agent-skills/contracts';
import {
  LongNumber,
  longNumbersAsStrings,
  parseExactJson,
  wasNumber,
} from '@agent-skills/kit/exact-json';

/** A schema as a provider gets it, and the way back for the values that its model writes. */
export interface Translation {
  readonly schema: JsonSchema;
  /** Whether the value has this shape rather than that of another branch of a union. */
  readonly fits: (value: unknown) => boolean;
  /** Never throws. What it cannot map it leaves, for the skill's own validation to explain. */
  readonly restore: (value: unknown) => unknown;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A long number comes back as a `LongNumber`, for the new parent to take with `longNumbersAsStrings`. */
export function restoreMember(parent: object, key: string | number, member?: Translation): unknown {
  const item = (parent as Record<string, unknown>)[key];
  if (wasNumber(parent, key)) return new LongNumber(String(item));
  return member ? member.restore(item) : item;
}

/** For a value that a strict mode cannot describe. */
export const jsonText: Translation = {
  schema: { type: 'string', description: 'Written as JSON text.' },
  fits: (value) => typeof value === 'string',
  restore(value) {
    if (typeof value !== 'string') return value;
    try {
      const parsed = parseExactJson(value);
      return typeof parsed === 'string' && !value.includes('"') ? new LongNumber(parsed) : parsed;
    } catch {
      return value;
    }
  },
};

export function oneOf(branches: readonly Translation[]): Translation {
  return {
    schema: {
      anyOf: branches.flatMap(({ schema }) =>
        schema.anyOf && Object.keys(schema).length === 1 ? schema.anyOf : [schema],
      ),
    },
    fits: (value) => branches.some(({ fits }) => fits(value)),
    restore(value) {
      const branch = branches.find(({ fits }) => fits(value));
      return branch ? branch.restore(value) : value;
    },
  };
}

export function scalar(schema: JsonSchema): Translation {
  const type = schema.type === 'integer' ? 'number' : schema.type;
  return {
    schema,
    fits(value) {
      if (schema.enum) return (schema.enum as unknown[]).includes(value);
      return type === undefined || type === (value === null ? 'null' : typeof value);
    },
    restore: (value) => value,
  };
}

export function listOf(item: Translation): Translation {
  return {
    schema: { type: 'array', items: item.schema },
    fits: (value) => Array.isArray(value) && value.every(item.fits),
    restore: (value) =>
      Array.isArray(value)
        ? longNumbersAsStrings(value.map((_, index) => restoreMember(value, index, item)))
        : value,
  };
}
