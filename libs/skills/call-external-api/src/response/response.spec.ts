import fc from 'fast-check';
import { boundJson, boundText } from './bound.js';
import { retryAfterMs } from './retry-advice.js';
import { select } from './select.js';

describe('boundJson', () => {
  it('fits any value into the bound, and cuts exactly when it must', () => {
    const value = fc.json({ maxDepth: 4, stringUnit: 'binary' }).map((text) => JSON.parse(text));
    fc.assert(
      fc.property(
        fc.array(value, { size: 'medium' }),
        fc.dictionary(fc.string(), value),
        fc.integer({ min: 100, max: 600 }),
        (list, record, most) => {
          for (const whole of [list, record, { list, record, text: JSON.stringify(record) }]) {
            const { body, truncated } = boundJson(whole, most);
            expect(JSON.stringify(body).length).toBeLessThanOrEqual(most);
            expect(truncated).toBe(JSON.stringify(whole).length > most);
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  it('keeps whole items, and the cursor behind them', () => {
    const items = Array.from({ length: 500 }, (_, id) => ({ id, name: 'abc' }));
    const { body, hint } = boundJson({ items, next: 'page-2' }, 100);
    expect(body).toEqual({ items: items.slice(0, 3), next: 'page-2' });
    expect(hint).toContain('items has 3 of 500 items');
  });
});

it('cuts text between characters', () => {
  expect(boundText('a😀b', 0, 2)).toMatchObject({
    body: 'a',
    hint: expect.stringContaining('"offset": 1'),
  });
  expect(boundText('a😀b', 1, 3)).toEqual({ body: '😀b', truncated: false });
});

describe('retryAfterMs', () => {
  const now = Date.UTC(2026, 2, 1, 12);
  it.each([
    ['120', 120_000],
    ['Sun, 01 Mar 2026 12:00:30 GMT', 30_000],
    ['Sunday, 01-Mar-26 12:00:30 GMT', 30_000],
    ['Sun Mar  1 12:00:30 2026', 30_000],
    ['Sun, 01 Mar 2026 11:00:00 GMT', 0],
    ['-5', undefined],
    ['soon', undefined],
  ])('reads %j', (value, expected) =>
    expect(retryAfterMs({ 'retry-after': value }, now)).toBe(expected),
  );

  it("goes by the server's clock when ours is off", () => {
    expect(
      retryAfterMs(
        { 'retry-after': 'Sun, 01 Mar 2026 13:00:05 GMT', date: 'Sun, 01 Mar 2026 13:00:00 GMT' },
        now,
      ),
    ).toBe(5_000);
  });
});

it.each([
  ['sort(n)', [1, 9, 10]],
  ['reverse(sort (sort(n)[1:]))', [10, 9]],
  ["[sort(s), sort, 'sort(']", [['B', 'a'], 1, 'sort(']],
  ['constructor', null],
  ['missing', null],
  ['sort(`[]`)', []],
])('selects %s', (expression, expected) => {
  expect(select({ n: [10, 9, 1], s: ['a', 'B'], sort: 1 }, expression)).toEqual(expected);
});
