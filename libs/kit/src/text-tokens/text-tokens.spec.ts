import fc from 'fast-check';
import { foldText, searchTerms, tokenize } from './index.js';

const stems = (text) => tokenize(text).map(({ stem }) => stem);

describe('foldText', () => {
  it.each([
    ['ＬＥＤ　Lamp', 'led lamp'],
    ['半導體裝置', '半导体装置'],
    ['牀墊與麪條', '床垫与面条'],
    ['ﬁl\u00adter\u200b', 'filter'],
    ['Teflon™coat', 'teflon coat'],
  ])('spells %s as %s', (text, folded) => {
    expect(foldText(text)).toBe(folded);
  });
});

describe('tokenize', () => {
  it('tells the kinds apart', () => {
    expect(tokenize('The 3D printers, 20 电池').map(({ kind, stem }) => `${kind} ${stem}`)).toEqual(
      ['stop the', 'word 3d', 'word printer', 'break ,', 'number 20', 'han 电池'],
    );
  });

  it('separates Latin letters from Chinese, and joins Chinese that OCR spaced out', () => {
    expect(stems('一种LED灯 具\r\n的外壳。')).toEqual(['一种', 'led', '灯具的外壳', '。']);
  });

  it('keeps accents in the text, and drops them from the stem', () => {
    expect(tokenize('Moiré')).toEqual([{ kind: 'word', text: 'moiré', stem: stems('moire')[0] }]);
  });

  it('gives the same tokens in upper case and at full width', () => {
    const widen = (text) =>
      text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
    fc.assert(
      fc.property(fc.string({ maxLength: 200 }), (text) => {
        expect(tokenize(widen(text.toUpperCase()))).toEqual(tokenize(text));
        expect(tokenize(`${text} 泵`).slice(0, -1)).toEqual(tokenize(text));
      }),
      { seed: 1 },
    );
  });

  it('takes a run of a million characters', () => {
    expect(stems('泵'.repeat(1_000_000)).join('')).toHaveLength(1_000_000);
  });
});

it('searches by English words, and by Chinese characters and pairs', () => {
  const terms = searchTerms('The 2 pumps, 電池組').map(({ stem }) => stem);
  expect(terms).toEqual(['pump', '电', '电池', '池', '池组', '组']);
});
