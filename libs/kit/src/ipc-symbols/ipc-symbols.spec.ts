import fc from 'fast-check';
import { ipcLineage, parseIpcPlace, parseIpcSymbols } from './index.js';

const read = (text) => {
  const { symbols, unparsed } = parseIpcSymbols(text);
  return [
    ...symbols.map(({ symbol, version }) => (version ? `${symbol} @${version}` : symbol)),
    ...unparsed.map((piece) => `?${piece}`),
  ];
};

describe('parseIpcSymbols', () => {
  it('names every part', () => {
    expect(parseIpcSymbols('B66B 9/08 (2006.01)').symbols).toEqual([
      {
        symbol: 'B66B 9/08',
        section: 'B',
        class: 'B66',
        subclass: 'B66B',
        mainGroup: '9',
        subgroup: '08',
        version: '2006.01',
      },
    ]);
  });

  it.each([
    ['C07K16/28', 'C07K 16/28'],
    ['A23L33/135(2016.01)I', 'A23L 33/135 @2016.01'],
    ['A01B0001020000', 'A01B 1/02'],
    ['H01L0021823800', 'H01L 21/8238'],
    ['A61B005/00', 'A61B 5/00'],
    ['G06F-017/30', 'G06F 17/30'],
    ['H01 L21/52', 'H01L 21/52'],
    ['G 06 F   17 / 30', 'G06F 17/30'],
    ['f26b9/00', 'F26B 9/00'],
    ['CO7D209/00', 'C07D 209/00'],
    ['C07D 2O9/OO', 'C07D 209/00'],
    ['Ｇ０６Ｆ　１７／３０（２００６．０１）', 'G06F 17/30 @2006.01'],
    ['A61K 31/00 20060101AFI20200101BHEP', 'A61K 31/00 @2006.01'],
    ['A61K 31/00 (20060101)', 'A61K 31/00 @2006.01'],
    ['G06F', 'G06F'],
    ['G06F 17', 'G06F 17/00'],
    ['(51) Int. Cl.: G06F\n17/30.', 'G06F 17/30'],
    ['分类号：G06F17/30', 'G06F 17/30'],
  ])('reads %j', (text, symbol) => {
    expect(read(text)).toEqual([symbol]);
  });

  it.each([
    ['A61K 31/00, 31/44; 9/20 and A61P 35/00', 'A61K 31/00|A61K 31/44|A61K 9/20|A61P 35/00'],
    ['A23L33/135(2016.01)IA61K35/74C12N1/20', 'A23L 33/135 @2016.01|A61K 35/74|C12N 1/20'],
    ['G06F H04L、H04W', 'G06F|H04L|H04W'],
    ["['G06F 3/01', 'G06T']", 'G06F 3/01|G06T'],
    ['A01B 1/00 - 1/24', 'A01B 1/00|?- 1/24'],
    ['A01B 1/00, Y02E 10/50, 10/52', 'A01B 1/00|?Y02E 10/50|?10/52'],
    ['A01B 1/00, 12/05/2020', 'A01B 1/00|?12/05/2020'],
  ])('reads the list %j', (text, expected) => {
    expect(read(text).join('|')).toBe(expected);
  });

  it.each([
    'G06F1730',
    'A01B 102',
    'G06F 17 30',
    'G06F 17/3',
    'G06F 17/',
    'G06F 17.30',
    'G06F 0/00',
    'G06F 17/1234567',
    'G06',
    '17/30',
    'good food',
    'a 10 m cable',
    'XG06F 17/30',
  ])('reports %j instead of guessing', (text) => {
    expect(read(text)).toEqual([`?${text}`]);
  });

  it('reads back any list in any mix of spellings', () => {
    const spelt = fc
      .tuple(
        fc.stringMatching(/^[A-H](0[1-9]|[1-9]\d)[A-Z]$/),
        fc.integer({ min: 1, max: 999 }).map(String),
        fc.stringMatching(/^\d\d(\d{0,2}[1-9])?$/),
        fc.nat(3),
        fc.constantFrom(' ', ', ', ';', '\r\n', '|', '；'),
      )
      .map(([subclass, main, sub, form, separator]) => ({
        symbol: `${subclass} ${main}/${sub}`,
        text:
          [
            `${subclass} ${main}/${sub}`,
            `${subclass.toLowerCase()}${main}/${sub}`,
            `${subclass}${main.padStart(4, '0')}${sub.padEnd(6, '0')}`,
            `${subclass}${main.padStart(3, '0')}/${sub}`,
          ][form] + separator,
      }));
    fc.assert(
      fc.property(fc.array(spelt), (list) => {
        expect(read(list.map(({ text }) => text).join(''))).toEqual(list.map((one) => one.symbol));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('parseIpcPlace', () => {
  it.each([
    ['g', 'G'],
    ['GO6', 'G06'],
    ['g06f17/30', 'G06F 17/30'],
    ['G06F, H04L', undefined],
    ['pump', undefined],
  ])('reads %j as %j', (text, place) => {
    expect(parseIpcPlace(text)).toBe(place);
  });
});

it('lists the places above a symbol', () => {
  expect(ipcLineage('G06F 17/30')).toEqual(['G', 'G06', 'G06F', 'G06F 17/00', 'G06F 17/30']);
  expect(ipcLineage('G06')).toEqual(['G', 'G06']);
});

it('finds in any text only symbols that read back the same', () => {
  const piece = fc.constantFrom(
    ...'G06F aO1b 17 0 O 0001020000 / ( ) 2006.01 I , - . Ｈ 号'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
      for (const { symbol } of parseIpcSymbols(text).symbols)
        expect(parseIpcSymbols(symbol)).toMatchObject({ symbols: [{ symbol }], unparsed: [] });
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
