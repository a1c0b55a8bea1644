import fc from 'fast-check';
import { parameterText } from './parameters.js';
import { parseArray } from './parse-array.js';

const seeded = { seed: 7, numRuns: 300 };
const text = fc.string({ unit: fc.constantFrom(...'{}",\\ a🙂\n', 'NULL') });

it('reads back any list that is written as a parameter', () => {
  fc.assert(
    fc.property(fc.array(fc.option(text)), (list) => {
      expect(parseArray(parameterText(list), String)).toEqual(list);
    }),
    seeded,
  );
});

it('gives a list for any text that opens one', () => {
  fc.assert(
    fc.property(text, (rest) => Array.isArray(parseArray(`{${rest}`, String))),
    seeded,
  );
});
