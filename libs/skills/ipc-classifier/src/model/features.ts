import type { Token } from '@agent-skills/kit/text-tokens';

// A model stores only the hashes of features, so any change here needs a new format version.

/** A feature's kind is the lowest three bits of its hash. */
export const Kind = {
  word: 0,
  /** Two neighbouring words, or a word with its inflection. */
  phrase: 1,
  subword: 2,
  character: 3,
  characterPair: 4,
  characterTriple: 5,
  /** The noun that a title is about, or a word of its opening phrase. */
  head: 6,
  /** Two characters with one between them, or two words of a title in either order. */
  gappedPair: 7,
} as const;

export const kindOf = (hash: number): number => hash & 7;

const OPENING_WEIGHT = 0.8;
const PAIR_WEIGHT = 1.7;
/** A word of a title is paired with this many before it. */
const PAIR_REACH = 8;
/** The stop words that do not end a title's opening phrase. */
const WITHIN_A_PHRASE = new Set(['a', 'an', 'the', 'and', 'or']);

export interface Passage {
  readonly tokens: readonly Token[];
  readonly weight: number;
  readonly isTitle: boolean;
}

/** Every occurrence of a feature in a text, as parallel lists. */
export class Features {
  /** The words and Chinese characters in order. An empty unit parts those that do not touch. */
  readonly units: string[] = [];
  readonly hashes: number[] = [];
  readonly weights: number[] = [];
  /** The first and the last unit of each occurrence. */
  readonly firsts: number[] = [];
  readonly lasts: number[] = [];

  constructor(passages: readonly Passage[]) {
    for (const passage of passages) {
      this.addWords(passage);
      this.addCharacters(passage);
    }
  }

  private add(hash: number, weight: number, first: number, last = first): void {
    this.hashes.push(hash);
    this.weights.push(weight);
    this.firsts.push(first);
    this.lasts.push(last);
  }

  /** English names its subject first, so early words weigh more. */
  private addWords({ tokens, weight: base, isTitle }: Passage): void {
    let previous = '';
    let position = 0;
    let wantsHead = isTitle;
    let isOpening = isTitle;
    const titleWords: number[] = [];
    const endPhrase = () => {
      if (!wantsHead || previous === '') return;
      this.add(hashOf(Kind.head, previous), base, this.units.length - 1);
      wantsHead = false;
    };
    for (const { kind, text, stem } of tokens) {
      if (kind !== 'word') {
        endPhrase();
        if (kind === 'stop' && !WITHIN_A_PHRASE.has(text)) isOpening = false;
        if (kind === 'break' || kind === 'han') previous = '';
        continue;
      }
      const weight = base * (0.64 + 0.6 * Math.exp(-position++ / (isTitle ? 5 : 20)));
      const at = this.units.push(text) - 1;
      const word = hashOf(Kind.word, stem);
      this.add(word, weight, at);
      if (stem !== text) this.add(hashOf(Kind.phrase, text), weight, at);
      if (previous !== '') this.add(hashOf(Kind.phrase, `${previous} ${stem}`), weight, at - 1, at);
      this.addSubwords(`<${text}>`, weight, at);
      if (isOpening) this.add(pairHash(Kind.head, word, 0), OPENING_WEIGHT * weight, at);
      if (isTitle) this.addPairs(titleWords, word, PAIR_WEIGHT * weight, at);
      previous = stem;
    }
    endPhrase();
    this.units.push('');
  }

  private addPairs(earlier: number[], word: number, weight: number, at: number): void {
    for (let back = Math.min(PAIR_REACH, earlier.length); back > 0; back--) {
      const other = earlier[earlier.length - back] ?? 0;
      this.add(pairHash(Kind.gappedPair, word, other), weight, at - back, at);
    }
    earlier.push(word);
  }

  /** Every five letters, and the first and last four, counting the marks at the word's ends. */
  private addSubwords(word: string, weight: number, at: number): void {
    for (let from = 0; from + 4 <= word.length; from++) {
      if (from === 0 || from + 4 === word.length)
        this.add(hashOf(Kind.subword, word, from, from + 4), weight, at);
      if (from + 5 <= word.length) this.add(hashOf(Kind.subword, word, from, from + 5), weight, at);
    }
  }

  /** Chinese names its subject last, so late characters of a title weigh more. */
  private addCharacters({ tokens, weight: base, isTitle }: Passage): void {
    const runs = tokens.filter(({ kind }) => kind === 'han').map(({ text }) => text);
    if (runs.length === 0) return;
    const subject = isTitle ? runs.join('').replace(/(以及|及|与|和)[其该].*$/, '') : '';
    const head = subject.replace(/(装置|设备|结构|系统|方法|机构)$/, '');
    let position = 0;
    for (const run of runs) {
      for (let from = 0; from < run.length; from++, position++) {
        const weight = isTitle
          ? base * (0.64 + 0.6 * Math.min(1, position / (subject.length || 1)))
          : base;
        const at = this.units.push(run.charAt(from)) - 1;
        this.add(hashOf(Kind.character, run, from, from + 1), weight, at);
        if (from + 2 <= run.length)
          this.add(hashOf(Kind.characterPair, run, from, from + 2), weight, at, at + 1);
        if (from + 3 <= run.length) {
          this.add(hashOf(Kind.characterTriple, run, from, from + 3), weight, at, at + 2);
          if (isTitle)
            this.add(
              hashOf(Kind.gappedPair, run.charAt(from) + run.charAt(from + 2)),
              weight,
              at,
              at + 2,
            );
        }
        if (position !== head.length - 1) continue;
        for (let length = 1; length <= Math.min(3, from + 1); length++)
          this.add(
            hashOf(Kind.head, run, from + 1 - length, from + 1),
            weight,
            at + 1 - length,
            at,
          );
      }
      this.units.push('');
    }
  }
}

/** The feature that stands for a kind of document, whose weights are that kind's own bias. */
export function domainHash(domain: string): number {
  return hashOf(Kind.head, `#${domain}`);
}

/** FNV-1a, with a shift to mix the high bits in. */
export function hashOf(kind: number, text: string, from = 0, to = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash ^= hash >>> 15;
  }
  return marked(kind, hash);
}

/** The same for either order. */
function pairHash(kind: number, one: number, other: number): number {
  const hash = Math.imul(Math.min(one, other) >> 3, 0x9e3779b1) ^ (Math.max(one, other) >> 3);
  return marked(kind, hash ^ (hash >>> 15));
}

/** Never zero, which marks an empty slot in an index. */
function marked(kind: number, hash: number): number {
  const mixed = Math.imul(hash, 0x85ebca6b);
  return ((mixed ^ (mixed >>> 13)) << 3) | kind || 8;
}
