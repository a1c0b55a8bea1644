import { hashOf, Kind } from '../model/features.js';
import { learnTranslations } from './translations.js';

it('finds which word a character stands for', () => {
  const pairs = [
    ['红泵', 'red pump'],
    ['蓝泵', 'blue pump'],
    ['红灯', 'red lamp'],
    ['蓝灯', 'blue lamp'],
  ];
  const lists = [0, 1].map(
    (side) => new Map(pairs.map((pair, at) => [`F04B ${at + 1}/00`, pair[side]])),
  );
  const words = learnTranslations(lists).get(hashOf(Kind.character, '泵'));
  expect(words.toSorted((a, b) => b[1] - a[1])[0][0]).toBe(hashOf(Kind.word, 'pump'));
});
