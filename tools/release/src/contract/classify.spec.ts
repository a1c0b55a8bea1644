import { toJsonSchema } from '@agent-skills/contracts';
import fc from 'fast-check';
import { z } from 'zod';
import { classifyChanges } from './classify.js';

const empty = z.object({});

function snapshot({ input = empty, output = empty, config = empty, id = 'a.run', ...rest }) {
  const skill = {
    effect: 'read',
    requires: [],
    errors: {},
    input: toJsonSchema(input, 'input'),
    output: toJsonSchema(output, 'output'),
    ...rest,
  };
  return { formatVersion: 1, config: toJsonSchema(config, 'input'), skills: { [id]: skill } };
}

const changes = (before, after) =>
  classifyChanges(snapshot(before), snapshot(after)).map(({ bump, text }) => `${bump}: ${text}`);
const field = (schema) => (schema ? z.object({ x: schema }) : empty);
const tree = (leaf) => {
  const node = z.object({
    leaf,
    get children() {
      return z.array(node);
    },
  });
  return node;
};
const tagged = (rows) =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('empty') }),
    z.object({ kind: z.literal('rows'), ...rows }),
  ]);

describe('an input', () => {
  it.each([
    [undefined, z.string().optional(), ['minor: .x is new']],
    [undefined, z.string().default('a'), ['minor: .x is new']],
    [undefined, z.string(), ['minor: .x is new', 'major: .x is now required']],
    [z.string().optional(), undefined, ['major: .x was removed']],
    [z.string(), z.string().optional(), ['minor: .x is no longer required']],
    [z.int().max(100), z.int().max(10), ['major: .x no longer accepts values outside maximum 10']],
    [z.int().max(10), z.int().max(100), ['minor: .x now accepts values outside maximum 10']],
    [z.int().positive(), z.int().min(1), []],
    [
      z.number().min(0),
      z.number().positive(),
      ['major: .x no longer accepts values outside exclusiveMinimum 0'],
    ],
    [z.number(), z.int(), ['major: .x no longer accepts the type number']],
    [z.string(), z.string().regex(/a/), ['major: .x no longer accepts values outside pattern "a"']],
    [
      z.enum(['a', 'b']),
      z.enum(['c', 'a']),
      ['major: .x no longer accepts "b"', 'minor: .x now accepts "c"'],
    ],
    [z.enum(['a']), z.string().max(5), ['minor: .x now accepts the type string']],
    [z.string().nullable(), z.string(), ['major: .x no longer accepts the type null']],
    [z.int().default(1), z.int().default(2), ['major: .x has another default']],
    [
      z.array(field(z.string())),
      z.array(field(z.string().min(1))),
      ['major: .x[].x no longer accepts values outside minLength 1'],
    ],
    [
      z.record(z.string(), z.number()),
      z.record(z.string(), z.int()),
      ['major: .x.* no longer accepts the type number'],
    ],
    [
      z.tuple([z.int(), z.number()]),
      z.tuple([z.int(), z.int()]),
      ['major: .x[1] no longer accepts the type number'],
    ],
    [z.looseObject({}), empty, ['major: .x no longer accepts unnamed fields']],
    [tree(z.string()), tree(z.string()), []],
    [tree(z.number()), tree(z.int()), ['major: .x.leaf no longer accepts the type number']],
    [z.unknown(), z.unknown(), []],
  ])('change %#', (before, after, expected) => {
    expect(changes({ input: field(before) }, { input: field(after) })).toEqual(
      expected.map((text) => text.replace(': ', ': a.run input')),
    );
  });

  it('that is called compatible accepts all that the old one did', () => {
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(
          z.string(),
          z.string().min(2),
          z.enum(['a', 'bb']),
          z.literal('a'),
          z.number(),
          z.int(),
          z.int().max(1),
          z.number().positive(),
          z.null(),
        ),
        tie('schema').map((item) => z.array(item)),
        fc.tuple(tie('schema'), tie('schema')).map((options) => z.union(options)),
        fc
          .tuple(tie('schema'), fc.boolean())
          .map(([item, optional]) => z.strictObject({ k: optional ? item.optional() : item })),
      ),
    }));
    const leaves = ['', 'a', 'bb', 'ccc', 0, 1, 2, -1, 0.5, null, {}, []];
    const values = [...leaves, ...leaves.flatMap((leaf) => [[leaf], { k: leaf }])];
    let compatible = 0;
    fc.assert(
      fc.property(schema, schema, (before, after) => {
        if (
          changes({ input: field(before) }, { input: field(after) }).some((text) =>
            text.startsWith('major'),
          )
        )
          return;
        compatible += 1;
        expect(
          values.filter(
            (value) => before.safeParse(value).success && !after.safeParse(value).success,
          ),
        ).toEqual([]);
      }),
      { seed: 4, numRuns: 1_500 },
    );
    expect(compatible).toBeGreaterThan(30);
  });
});

describe('an output', () => {
  it.each([
    [undefined, z.string(), ['minor: .x is new']],
    [z.string().optional(), undefined, ['major: .x was removed']],
    [z.string(), z.string().optional(), ['major: .x may now be missing']],
    [z.string(), z.string().nullable(), ['major: .x may now be the type null']],
    [z.enum(['a']), z.enum(['a', 'b']), ['major: .x may now be "b"']],
    [z.number(), z.int().min(0), []],
    [
      tagged({ a: z.int(), b: z.int() }),
      tagged({}),
      [
        'major: .x.a was removed',
        'major: .x.a may now be missing',
        'major: .x.b was removed',
        'major: .x.b may now be missing',
      ],
    ],
  ])('change %#', (before, after, expected) => {
    expect(changes({ output: field(before) }, { output: field(after) })).toEqual(
      expected.map((text) => text.replace(': ', ': a.run output')),
    );
  });
});

it.each([
  [{}, { effect: 'write' }, ['major: a.run effect went from read to write']],
  [
    { effect: 'destructive' },
    { effect: 'write' },
    ['minor: a.run effect went from destructive to write'],
  ],
  [{}, { errors: { GONE: { retryable: false } } }, ['minor: a.run error GONE is new']],
  [{ errors: { GONE: { retryable: false } } }, {}, ['major: a.run error GONE was removed']],
  [{}, { requires: ['network'] }, ['major: a.run now requires network']],
  [{ preview: {} }, {}, ['major: a.run preview was removed']],
  [{}, { id: 'a.go' }, ['minor: a.go is new', 'major: a.run was removed']],
  [
    { config: field(z.string().optional()) },
    { config: field(z.string()) },
    ['major: configuration.x is now required'],
  ],
])('classifies a change to the rest of the contract %#', (before, after, expected) => {
  expect(changes(before, after)).toEqual(expected);
});
