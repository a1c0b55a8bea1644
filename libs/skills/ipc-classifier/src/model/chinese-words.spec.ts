import fc from 'fast-check';
import { chineseWords } from './chinese-words.js';

const terms = new Set(['区块链', '反应釜', '石脑油']);

it.each([
  ['一种用于船只的区块链系统', '区块链'],
  ['钛白粉加工用反应釜', '反应釜'],
  ['石脑油的加氢裂化方法', '石脑油'],
  ['癌症转移抑制剂', '抑制剂'],
])('finds the whole word in %s', (run, word) => {
  expect(chineseWords(run, terms)).toContain(word);
});

it('keeps every character, in order', () => {
  const run = fc.string({ unit: fc.constantFrom(...'区块链的反应釜多用剂一种'), minLength: 1 });
  fc.assert(
    fc.property(run, (text) => chineseWords(text, terms).join('') === text),
    { seed: 1 },
  );
});
