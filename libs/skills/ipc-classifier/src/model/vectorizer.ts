import { FeatureIndex } from './feature-index.js';
import { domainHash, Kind, kindOf, type Features } from './features.js';
import { SparseRows, type SparseRowsData } from './sparse-rows.js';

export interface Vocabulary {
  readonly hashes: Int32Array;
  /** How much each feature says about a class, from 1 to 255. */
  readonly importance: Uint8Array;
  /** For a Chinese feature, the English words that it stands for. Their ids come first, so they fit a column. */
  readonly translations: SparseRowsData;
}

export interface Vector {
  readonly ids: number[];
  /** Of length one, before the domain's feature is added as the last. */
  readonly values: number[];
  /** How often each feature occurred, by weight. */
  readonly counts: number[];
  /** Triples of an occurrence in the text, the place in `ids` that it fed, and its weight. */
  readonly sources: number[];
}

const DOMAIN_VALUE = 0.3;

/** Turns features into numbers, in the same way for training and for classifying. */
export class Vectorizer {
  readonly index: FeatureIndex;
  private readonly importance: Uint8Array;
  private readonly translations: SparseRows;
  /** For each id, its place in the vector under way, plus one. */
  private readonly places: Int32Array;

  constructor({ hashes, importance, translations }: Vocabulary) {
    this.index = new FeatureIndex(hashes);
    this.importance = importance;
    this.translations = new SparseRows(translations);
    this.places = new Int32Array(hashes.length);
  }

  vectorize({ hashes, weights }: Features, domain: string): Vector {
    const { places } = this;
    const ids: number[] = [];
    const counts: number[] = [];
    const sources: number[] = [];
    let occurrence = 0;
    const count = (id: number, share: number) => {
      if (places[id] === 0) {
        places[id] = ids.push(id);
        counts.push(0);
      }
      const place = (places[id] ?? 0) - 1;
      const weight = share * (weights[occurrence] ?? 0);
      counts[place] = (counts[place] ?? 0) + weight;
      sources.push(occurrence, place, weight);
    };
    const found = this.index.getAll(hashes);
    for (; occurrence < hashes.length; occurrence++) {
      const id = found[occurrence] ?? -1;
      if (id < 0) continue;
      count(id, 1);
      if (isTranslated(hashes[occurrence] ?? 0)) this.translations.forEachIn(id, count);
    }

    const values: number[] = [];
    let squares = 0;
    for (let place = 0; place < ids.length; place++) {
      const id = ids[place] ?? 0;
      const times = counts[place] ?? 0;
      const value = (times > 1 ? 1 + Math.log(times) : times) * (this.importance[id] ?? 0);
      values.push(value);
      squares += value * value;
      places[id] = 0;
    }
    const length = Math.sqrt(squares);
    for (let place = 0; place < values.length; place++)
      values[place] = (values[place] ?? 0) / length;

    const bias = this.index.get(domainHash(domain));
    if (bias >= 0) {
      ids.push(bias);
      values.push(DOMAIN_VALUE);
    }
    return { ids, values, counts, sources };
  }
}

export function isTranslated(hash: number): boolean {
  return kindOf(hash) === Kind.character || kindOf(hash) === Kind.characterPair;
}
