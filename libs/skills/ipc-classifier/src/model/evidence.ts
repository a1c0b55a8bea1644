import type { Features } from './features.js';
import type { Vector } from './vectorizer.js';

const MOST_WORDS = 5;
const MOST_PLACES = 40;
/** A word that weighs less than this part of the heaviest is noise. */
const LEAST_SHARE = 0.25;
const LONGEST_CHINESE_WORD = 6;

/** The words that added most to a score, heaviest first. */
export function findEvidence(
  { units, starts, lengths }: Features,
  { ids, values, counts, sources }: Vector,
  weightOf: (id: number) => number,
): string[] {
  const perCount: number[] = [];
  for (let at = 0; at < counts.length; at++)
    perCount.push((weightOf(ids[at] ?? 0) * (values[at] ?? 0)) / (counts[at] ?? 1));
  const credit: number[] = [];
  while (credit.length < units.length) credit.push(0);
  for (let at = 0; at < sources.length; at += 3) {
    const occurrence = sources[at] ?? 0;
    const start = starts[occurrence] ?? 0;
    const length = lengths[occurrence] ?? 1;
    const part = ((perCount[sources[at + 1] ?? 0] ?? 0) * (sources[at + 2] ?? 0)) / length;
    for (let unit = start; unit < start + length; unit++) credit[unit] = (credit[unit] ?? 0) + part;
  }

  const words: { word: string; weight: number }[] = [];
  // A repeated word is taken once for each time, so look at more places than are shown.
  for (let taken = 0; taken < MOST_PLACES; taken++) {
    let at = 0;
    for (let unit = 1; unit < credit.length; unit++)
      if ((credit[unit] ?? 0) > (credit[at] ?? 0)) at = unit;
    if ((credit[at] ?? 0) <= 0) break;
    const [from, to] = isChinese(units[at]) ? chineseWordAround(at, units, credit) : [at, at + 1];
    let word = '';
    let weight = 0;
    for (let unit = from; unit < to; unit++) {
      word += units[unit] ?? '';
      weight += credit[unit] ?? 0;
      credit[unit] = 0;
    }
    const before = words.find((other) => other.word === word);
    if (before) before.weight += weight;
    else words.push({ word, weight });
  }
  words.sort((a, b) => b.weight - a.weight);
  const floor = LEAST_SHARE * (words[0]?.weight ?? 0);
  return words
    .filter(({ weight }, rank) => rank < MOST_WORDS && weight >= floor)
    .map(({ word }) => word);
}

/** Chinese has no spaces, so a word is a character with the neighbours that share its weight. */
function chineseWordAround(at: number, units: readonly string[], credit: readonly number[]) {
  const creditAt = (unit: number) => (isChinese(units[unit]) ? (credit[unit] ?? 0) : 0);
  let [from, to] = [at, at + 1];
  while (to - from < LONGEST_CHINESE_WORD) {
    const [left, right] = [creditAt(from - 1), creditAt(to)];
    if (Math.max(left, right) <= creditAt(at) * (to - from === 1 ? 0.1 : 0.35)) break;
    if (left > right) from--;
    else to++;
  }
  // A rare character takes two units, which must not be parted.
  if (/[\udc00-\udfff]/.test(units[from] ?? '')) from--;
  if (/[\ud800-\udbff]/.test(units[to - 1] ?? '')) to++;
  return [from, to] as const;
}

function isChinese(unit = ''): boolean {
  return unit.length === 1 && unit >= '\u2e80';
}
