import { chineseWords, isJoiner } from './chinese-words.js';
import type { Features } from './features.js';
import type { Vector } from './vectorizer.js';

const MOST_WORDS = 5;
/** A word that weighs less than this part of the heaviest is noise. */
const LEAST_SHARE = 0.25;

/** Traces a score back to the words of one text. */
export class Evidence {
  private readonly words: string[] = [];
  /** For each unit of the text, its place in `words`. */
  private readonly wordAt: number[] = [];

  constructor(
    private readonly features: Features,
    private readonly vector: Vector,
    terms: ReadonlySet<string>,
  ) {
    const places = new Map<string, number>();
    const add = (word: string, unitCount: number) => {
      const place = places.get(word) ?? this.words.push(word) - 1;
      places.set(word, place);
      for (let unit = 0; unit < unitCount; unit++) this.wordAt.push(place);
    };
    let run = '';
    for (const unit of features.units) {
      if (unit.length === 1 && unit >= '\u2e80') run += unit;
      else {
        if (run !== '') for (const word of chineseWords(run, terms)) add(word, word.length);
        run = '';
        add(unit, 1);
      }
    }
  }

  /** The words that added most, heaviest first. */
  heaviest(weightOf: (id: number) => number): string[] {
    const { words, wordAt } = this;
    const { firsts, lasts } = this.features;
    const { ids, values, counts, sources } = this.vector;
    const perCount: number[] = [];
    for (let at = 0; at < counts.length; at++)
      perCount.push((weightOf(ids[at] ?? 0) * (values[at] ?? 0)) / (counts[at] ?? 1));

    const credit: number[] = [];
    while (credit.length < words.length) credit.push(0);
    for (let at = 0; at < sources.length; at += 3) {
      const occurrence = sources[at] ?? 0;
      const part = ((perCount[sources[at + 1] ?? 0] ?? 0) * (sources[at + 2] ?? 0)) / 2;
      const first = wordAt[firsts[occurrence] ?? 0] ?? 0;
      const last = wordAt[lasts[occurrence] ?? 0] ?? 0;
      credit[first] = (credit[first] ?? 0) + part;
      credit[last] = (credit[last] ?? 0) + part;
    }

    const heaviest: string[] = [];
    for (let floor = 0; heaviest.length < MOST_WORDS;) {
      let best = 0;
      for (let word = 1; word < credit.length; word++)
        if ((credit[word] ?? 0) > (credit[best] ?? 0)) best = word;
      if ((credit[best] ?? 0) <= floor) break;
      const word = words[best] ?? '';
      if (!isJoiner(word)) {
        floor ||= LEAST_SHARE * (credit[best] ?? 0);
        heaviest.push(word);
      }
      credit[best] = 0;
    }
    return heaviest;
  }
}
