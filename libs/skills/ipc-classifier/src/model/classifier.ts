import type { Token } from '@agent-skills/kit/text-tokens';
import { confidenceOf, signalsOf } from './calibration.js';
import { Evidence } from './evidence.js';
import { Features, hashOf, Kind, type Passage } from './features.js';
import type { ModelData } from './model-file.js';
import { languageOf } from './patent-text.js';
import { Ranker, type Level } from './ranker.js';
import { Vectorizer } from './vectorizer.js';

export interface Prediction {
  readonly symbol: string;
  readonly confidence: number;
  readonly evidence: string[];
}

export class Classifier {
  readonly edition: string;
  private readonly vectorizer: Vectorizer;
  private readonly ranker: Ranker;

  constructor(private readonly model: ModelData) {
    this.edition = model.edition;
    this.vectorizer = new Vectorizer(model.vocabulary);
    this.ranker = new Ranker(model);
  }

  /** `terms` are Chinese words that evidence keeps whole. */
  predict(
    passages: readonly Passage[],
    level: Level,
    count: number,
    terms: ReadonlySet<string>,
  ): Prediction[] {
    if (!passages.some(({ tokens }) => tokens.some((token) => this.knows(token)))) return [];
    const { features, vector, candidates } = this.weigh(passages, level, count);
    const evidence = new Evidence(features, vector, terms);
    let ceiling = 1;
    return candidates.map(({ candidate, signals }) => ({
      symbol: candidate.symbol,
      // A lower rank never claims more.
      confidence: (ceiling = Math.min(
        ceiling,
        confidenceOf(signals, this.model.calibration[level]),
      )),
      evidence: evidence.heaviest((id) => this.ranker.weightOf(id, candidate)),
    }));
  }

  /** The best candidates, each with the signals that its confidence is computed from. */
  weigh(passages: readonly Passage[], level: Level, count: number) {
    const features = new Features(passages);
    const language = languageOf(passages);
    const vector = this.vectorizer.vectorize(features, language);
    const { candidates, bestScore } = this.ranker.rank(vector, level, count);
    const hasBody = passages.some(({ isTitle }) => !isTitle);
    const circumstances = { isChinese: language === 'zh', hasBody, bestScore };
    return {
      features,
      vector,
      candidates: candidates.map((candidate, rank) => ({
        candidate,
        signals: signalsOf(candidate, rank, circumstances),
      })),
    };
  }

  /** Any text shares a few letters or characters with the vocabulary, which is not yet knowing it. */
  knows({ kind, text, stem }: Token): boolean {
    const has = (hash: number) => this.vectorizer.index.get(hash) >= 0;
    if (kind === 'han') {
      if (text.length === 1) return has(hashOf(Kind.character, text));
      for (let at = 0; at + 2 <= text.length; at++)
        if (has(hashOf(Kind.characterPair, text, at, at + 2))) return true;
    }
    if (kind !== 'word' || text.length === 1) return false;
    if (has(hashOf(Kind.word, stem))) return true;
    // A new compound, such as the name of a chemical, is made of known parts.
    let knownParts = 0;
    for (let at = 0; at + 5 <= text.length; at++)
      if (has(hashOf(Kind.subword, text, at, at + 5))) knownParts++;
    return text.length >= 9 && knownParts >= 0.6 * (text.length - 4);
  }
}
