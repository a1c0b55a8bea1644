import { describeSkill } from '@agent-skills/contracts';
import fc from 'fast-check';
import { generateSync } from 'json-schema-faker';

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

// None of these names a host, so no call is aimed past the sample servers.
const oddTexts = [
  ...['', ' ', '\0', '\r\n', '\ud800', '\u202e', '😀', '中文', 'İß', '%', '%zz', '\\', '.', '..'],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '$&',
    '{{',
    '${',
    '<',
    '"',
    "'",
    ':',
    '@',
    '*',
    '[',
    '(',
  ],
  ...['-1', '1e999', '9007199254740993', '0000-00-00', '9999-12-31', 'null'],
  ...['a', ' ', '(', '1', 'a,', '<a>', '\n', '中'].map((piece) => piece.repeat(20_000)),
];
const oddValue = fc.oneof(
  { arbitrary: fc.constantFrom(...oddTexts), weight: 4 },
  fc.constantFrom(0, -1, 0.5, 1e-320, 2 ** 31, 2 ** 53 - 1, -(2 ** 53) + 1, 1e308, true, false),
  fc.constantFrom(null, [], {}, [null], nested(3), nested(5_000), JSON.parse('{"__proto__":1}')),
);

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, item]) => [
        [key],
        ...pathsIn(item).map((path) => [key, ...path]),
      ])
    : [];

function changeAt(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const item = changeAt(value[key], rest, change);
  return Array.isArray(value) ? value.with(Number(key), item) : { ...value, [key]: item };
}

const change = fc.oneof(
  oddValue.map((odd) => () => odd),
  fc.tuple(fc.nat(), fc.constantFrom(...oddTexts), fc.boolean()).map(([at, odd, cut]) => (old) => {
    if (Array.isArray(old)) return Array(at % 300).fill(old[0] ?? odd);
    if (typeof old === 'object') return { ...old, [odd]: odd };
    const text = String(old);
    const index = at % (text.length + 1);
    return text.slice(0, index) + odd + (cut ? '' : text.slice(index));
  }),
);

/**
 * Inputs made from the schema, examples with such fields mixed in, and either with one value
 * damaged. Only the mixed ones name things that exist, and so reach far into a body.
 */
export function oddInputs(skill, { seed, count }) {
  const { inputSchema, examples } = describeSkill(skill);
  // The generator would fill each text and list to its limit, which takes seconds.
  const unbounded = JSON.parse(JSON.stringify(inputSchema), (key, value) =>
    /^max(Length|Items)$/.test(key) && value > 8 ? undefined : value,
  );
  const generated = fc.nat().map((seed) => generateSync(unbounded, { seed }));
  const mixed = fc
    .tuple(fc.constantFrom(...examples), generated, fc.nat(), fc.nat())
    .map(([example, made, some, others]) => ({
      ...Object.fromEntries(Object.entries(made).filter((_, at) => ((some & others) >> at) & 1)),
      ...example.input,
    }));
  const damaged = (inputs) =>
    fc.tuple(inputs, fc.nat(), change).map(([input, at, damage]) => {
      const paths = pathsIn(input);
      return changeAt(input, paths[at % paths.length] ?? [], damage);
    });
  return fc.sample(
    fc.oneof(generated, damaged(generated), mixed, { arbitrary: damaged(mixed), weight: 5 }),
    { seed, numRuns: count },
  );
}
