import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '@agent-skills/contracts';
import type { Subschema } from '@agent-skills/kit/json-schema';
import { formsOf } from './schema-forms.js';

/** One way in which what fits the first schema may not fit, or be described by, the second. */
export interface Gap {
  readonly path: string;
  readonly kind: 'only-in-first' | 'only-in-second' | 'required-in-second' | 'values' | 'default';
  /** For `values`: what only the first allows. */
  readonly what?: string;
}

const LOWER_BOUNDS = ['minLength', 'minItems', 'minProperties'] as const;
const UPPER_BOUNDS = ['maxLength', 'maxItems', 'maxProperties'] as const;
// Whether one of these implies another cannot be told, so only an equal one does.
const OPAQUE = [
  'pattern',
  'format',
  'multipleOf',
  'uniqueItems',
  'contentEncoding',
  'not',
  'contains',
  'patternProperties',
  'dependentRequired',
  'if',
  'then',
  'else',
] as const;

export function schemaGaps(first: JsonSchema, second: JsonSchema, name: string): Gap[] {
  return new Comparison(first, second).gaps(first, second, name);
}

class Comparison {
  private readonly underWay = new Set<string>();

  constructor(
    private readonly firstRoot: JsonSchema,
    private readonly secondRoot: JsonSchema,
  ) {}

  gaps(first: Subschema, second: Subschema, path: string): Gap[] {
    // A pair met again inside itself is recursion, and its gaps are found further up.
    const pair = JSON.stringify([first, second]);
    if (this.underWay.has(pair)) return [];
    this.underWay.add(pair);
    const candidates = formsOf(second, this.secondRoot);
    const gaps = formsOf(first, this.firstRoot).flatMap((form): Gap[] => {
      const [nearest] = candidates
        .filter((candidate) => isSameKind(form, candidate))
        .map((candidate) => this.formGaps(form, candidate, path))
        .sort((a, b) => weight(a) - weight(b));
      return (
        nearest ?? [
          {
            path,
            kind: 'values',
            what:
              form.const === undefined
                ? `the type ${String(form.type)}`
                : JSON.stringify(form.const),
          },
        ]
      );
    });
    this.underWay.delete(pair);
    return gaps;
  }

  private formGaps(first: JsonSchema, second: JsonSchema, path: string): Gap[] {
    const gaps = boundGaps(first, second).map((what): Gap => ({ path, kind: 'values', what }));
    if (first.type === 'object') gaps.push(...this.fieldGaps(first, second, path));
    if (first.type === 'array') gaps.push(...this.itemGaps(first, second, path));
    return gaps;
  }

  private fieldGaps(first: JsonSchema, second: JsonSchema, path: string): Gap[] {
    const [ours, theirs] = [
      new Map(Object.entries(first.properties ?? {})),
      new Map(Object.entries(second.properties ?? {})),
    ];
    const gaps = [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key): Gap[] => {
      const [one, other] = [ours.get(key), theirs.get(key)];
      const at = `${path}.${key}`;
      const newlyRequired = second.required?.includes(key) && !first.required?.includes(key);
      const required: Gap[] = newlyRequired ? [{ path: at, kind: 'required-in-second' }] : [];
      if (one === undefined) return [{ path: at, kind: 'only-in-second' }, ...required];
      if (other === undefined) return [{ path: at, kind: 'only-in-first' }];
      const sameDefault = isDeepStrictEqual(defaultOf(one), defaultOf(other));
      return [
        ...required,
        ...(sameDefault ? [] : [{ path: at, kind: 'default' } as const]),
        ...this.gaps(one, other, at),
      ];
    });
    if (first.additionalProperties === false) return gaps;
    if (second.additionalProperties === false)
      return [...gaps, { path, kind: 'values', what: 'unnamed fields' }];
    return [
      ...gaps,
      ...this.gaps(
        first.additionalProperties ?? true,
        second.additionalProperties ?? true,
        `${path}.*`,
      ),
      ...this.gaps(
        first.propertyNames ?? { type: 'string' },
        second.propertyNames ?? true,
        `${path} (keys)`,
      ),
    ];
  }

  private itemGaps(first: JsonSchema, second: JsonSchema, path: string): Gap[] {
    const fixed = Math.max(first.prefixItems?.length ?? 0, second.prefixItems?.length ?? 0);
    const itemAt = ({ prefixItems, items }: JsonSchema, index: number) =>
      (prefixItems?.[index] ?? items ?? true) as Subschema;
    return Array.from({ length: fixed + 1 }, (_, index) =>
      this.gaps(
        itemAt(first, index),
        itemAt(second, index),
        `${path}[${index < fixed ? index : ''}]`,
      ),
    ).flat();
  }
}

function isSameKind(first: JsonSchema, second: JsonSchema): boolean {
  const fits = first.type === second.type || (first.type === 'integer' && second.type === 'number');
  return fits && (second.const === undefined || second.const === first.const);
}

// Among a union's objects, the one with the same tag is the counterpart, however much it changed.
function weight(gaps: readonly Gap[]): number {
  return gaps.reduce(
    (sum, { kind, what }) =>
      sum + (what?.startsWith('"') ? 100 : kind === 'only-in-second' ? 0.01 : 1),
    0,
  );
}

function defaultOf(schema: Subschema): unknown {
  return typeof schema === 'boolean' ? undefined : schema.default;
}

function boundGaps(first: JsonSchema, second: JsonSchema): string[] {
  const isNumber = first.type === 'number' || first.type === 'integer';
  const passed = [
    ...LOWER_BOUNDS.filter((key) => (first[key] ?? 0) < (second[key] ?? 0)),
    ...UPPER_BOUNDS.filter((key) => (first[key] ?? Infinity) > (second[key] ?? Infinity)),
    ...(isNumber
      ? [
          passedLimit(first, second, 'minimum', 'exclusiveMinimum', -1),
          passedLimit(first, second, 'maximum', 'exclusiveMaximum', 1),
        ]
      : []),
    ...OPAQUE.filter(
      (key) => second[key] !== undefined && !isDeepStrictEqual(first[key], second[key]),
    ),
  ];
  return passed
    .filter((key) => key !== undefined)
    .map((key) => `values outside ${key} ${JSON.stringify(second[key])}`);
}

/** The keyword of the second schema that the first one's numbers can pass, upwards (1) or downwards (-1). */
function passedLimit(
  first: JsonSchema,
  second: JsonSchema,
  inclusive: string,
  exclusive: string,
  direction: number,
): string | undefined {
  const reach = (schema: JsonSchema) => {
    const [closed, open] = [schema[inclusive], schema[exclusive]].map((bound) =>
      typeof bound === 'number' ? bound * direction : Infinity,
    ) as [number, number];
    if (first.type === 'integer')
      return { limit: Math.min(Math.floor(closed), Math.ceil(open) - 1), isOpen: false };
    return { limit: Math.min(closed, open), isOpen: open <= closed };
  };
  const [ours, theirs] = [reach(first), reach(second)];
  const passes =
    ours.limit > theirs.limit || (ours.limit === theirs.limit && theirs.isOpen && !ours.isOpen);
  return passes ? (second[exclusive] === undefined ? inclusive : exclusive) : undefined;
}
