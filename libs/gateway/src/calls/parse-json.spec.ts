import fc from 'fast-check';
import { DEEPEST_NESTING, MOST_VALUES, parseJson } from './parse-json.js';

const tricky = fc.string({
  unit: fc.constantFrom('"', '\\', '[', ']', '{', '}', ',', 'a'),
  maxLength: 300,
});

test('only brackets outside strings count as nesting', () => {
  const property = fc.property(
    tricky,
    fc.integer({ min: DEEPEST_NESTING - 2, max: DEEPEST_NESTING + 2 }),
    (text, depth) => {
      let value = text;
      for (let level = 0; level < depth; level++)
        value = level % 2 ? [text, value] : { [text]: value };
      const parse = () => parseJson(JSON.stringify(value), 'It');
      if (depth > DEEPEST_NESTING) expect(parse).toThrow('nests deeper');
      else expect(parse()).toEqual(value);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('any text is parsed like JSON.parse, or refused as invalid input', () => {
  const outcome = (parse) => {
    try {
      return parse();
    } catch (thrown) {
      return thrown.code ?? 'INPUT_VALIDATION_FAILED';
    }
  };
  const property = fc.property(tricky, (text) => {
    const padded = text.padStart(200);
    expect(outcome(() => parseJson(padded, 'It'))).toEqual(
      text ? outcome(() => JSON.parse(padded)) : undefined,
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a flood of small values is refused', () => {
  expect(() => parseJson(`[${'0,'.repeat(MOST_VALUES)}0]`, 'It')).toThrow(
    'more than 2000000 values',
  );
});
