import { searchTerms } from '@agent-skills/kit/text-tokens';
import type { IndexReader } from '../store/index-reader.js';

export interface QueryTerm {
  readonly stem: string;
  /** As the query first wrote it. */
  readonly text: string;
  readonly weight: number;
  /** How many patents have it. */
  readonly frequency: number;
}

const KEYWORD_WEIGHT = 2;
const CHARACTER_WEIGHT = 0.6;
const BOILERPLATE_WEIGHT = 0.3;
const RARITY_POWER = 1.5;
const MOST_TERMS = 80;

/** Claims are full of these, and an index of titles would take them for rare and telling. */
const BOILERPLATE = new Set(
  searchTerms(`claim comprising comprises consisting including according characterized characterised
    configured adapted plurality least first second third further whereby thereby when where being
    between provided respective disclosed invention present embodiment relates method system
    apparatus device use 一种 所述 包括 特征 在于 权利 要求 根据 第一 第二 以及 用于 设置 发明 公开
    方法 装置 及其 的`).map(({ stem }) => stem),
);

/** The terms of a query that the index has, the most telling first. */
export function queryTerms(
  text: string,
  keywords: readonly string[],
  reader: IndexReader,
): QueryTerm[] {
  const written = new Map<string, { text: string; count: number; emphasis: number }>();
  for (const [source, isKeyword] of [
    [text, false],
    [keywords.join(';'), true],
  ] as const) {
    for (const { kind, stem, text: word } of searchTerms(source)) {
      const size = kind === 'han' && stem.length === 1 ? CHARACTER_WEIGHT : 1;
      const emphasis = isKeyword ? KEYWORD_WEIGHT : BOILERPLATE.has(stem) ? BOILERPLATE_WEIGHT : 1;
      const before = written.get(stem);
      written.set(stem, {
        text: before?.text ?? word,
        count: (before?.count ?? 0) + 1,
        emphasis: size * emphasis,
      });
    }
  }
  const patents = reader.size();
  const frequencies = reader.frequencies([...written.keys()]);
  const terms = [...written].flatMap(([stem, { text: word, count, emphasis }]) => {
    const frequency = frequencies.get(stem);
    if (frequency === undefined) return [];
    const rarity = Math.log(1 + patents / (frequency + 0.5)) ** RARITY_POWER;
    return [{ stem, text: word, frequency, weight: emphasis * (1 + Math.log(count)) * rarity }];
  });
  return terms.sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS);
}
