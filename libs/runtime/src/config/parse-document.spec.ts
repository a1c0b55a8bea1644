import fc from 'fast-check';
import { parseDocument } from './parse-document.js';

const piece = fc.constantFrom(
  ...'{}[],:"\'\\\n\r\t #|>-?!'.split(''),
  ...['a', 'a: ', '&x ', '*x', '<<: ', '//', '/*', '1e999', '12345678901234567890', '!!binary '],
);

test.each(['config.json', 'config.yaml'])(
  'any text in %s is read, or refused with its place',
  (path) =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: piece, maxLength: 12 }), async (text) => {
        await parseDocument(text, path).catch(({ code, message }) =>
          expect(`${code} ${message}`).toMatch(
            /^CONFIG_INVALID config\.\w+, line \d+, column \d+: /,
          ),
        );
      }),
      { seed: 1, numRuns: 2000 },
    ),
);
