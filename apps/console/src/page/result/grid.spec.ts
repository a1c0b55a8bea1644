import { gridOf, namedRows } from './grid.js';

it('gives records with different keys one set of columns', () => {
  expect(gridOf([{ a: 1 }, { b: [2, 3] }])).toEqual({
    headings: ['a', 'b'],
    rows: [
      [1, undefined],
      [undefined, [2, 3]],
    ],
  });
});

it('gives each named entry a row, at the level where the entries are', () => {
  const values = { setpoint: { old: 20, new: 180 }, heater: { old: false, new: true } };
  expect(gridOf({ values })).toBeUndefined();
  expect(gridOf(values)).toEqual({
    headings: ['', 'old', 'new'],
    rows: [
      ['setpoint', 20, 180],
      ['heater', false, true],
    ],
  });
});

it('drops no cell of a ragged table', () => {
  expect(gridOf([['a'], ['b', 'c']]).headings).toHaveLength(2);
  expect(namedRows({ columns: ['only'], rows: [[1, 2]] })).toBeUndefined();
});

it.each([
  ['pictures', [{ mediaType: 'image/png', base64: '' }]],
  ['nested records', [{ claims: [{ number: 1 }] }]],
  ['unlike parts', { metadata: { title: 'A' }, pageStats: { total: 2 } }],
  ['many columns with a paragraph', [{ a: 1, b: 2, c: 3, d: 4, abstract: 'word '.repeat(50) }]],
])('makes no table of %s', (_name, value) => expect(gridOf(value)).toBeUndefined());
