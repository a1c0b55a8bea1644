import type { ModelData } from './model-file.js';
import type { Vector } from './vectorizer.js';
import { WeightMatrix } from './weight-matrix.js';

export type Level = 'section' | 'class' | 'subclass' | 'mainGroup';

export interface Candidate {
  readonly symbol: string;
  /** Its part of the probability at its level. */
  readonly share: number;
  /** The column and score of its subclass, or of the best subclass inside it. */
  readonly subclass: number;
  readonly score: number;
  /** A main group's column, and its part of its subclass. */
  readonly group?: number;
  readonly groupShare: number;
}

/** Turns margins into probabilities. */
const SHARPNESS = 4;
const GROUP_SHARPNESS = 4;
const SUBCLASSES_SEARCHED_FOR_GROUPS = 10;

/** Scores a vector against the model's matrices. */
export class Ranker {
  private readonly subclassWeights: WeightMatrix;
  private readonly groupWeights: WeightMatrix;
  private readonly scores: Float64Array;
  private readonly shares: Float64Array;
  private readonly groupScores: Float64Array;
  private readonly groupsBySubclass = new Map<string, number[]>();

  constructor(private readonly model: ModelData) {
    this.subclassWeights = new WeightMatrix(model.subclassWeights, model.subclasses.length);
    this.groupWeights = new WeightMatrix(model.groupWeights, model.mainGroups.length);
    this.scores = new Float64Array(model.subclasses.length);
    this.shares = new Float64Array(model.subclasses.length);
    this.groupScores = new Float64Array(model.mainGroups.length);
    for (const subclass of model.subclasses) this.groupsBySubclass.set(subclass, []);
    model.mainGroups.forEach((symbol, at) =>
      this.groupsBySubclass.get(symbol.slice(0, 4))?.push(at),
    );
  }

  /** The best `count` candidates, best first, and the best subclass's score. */
  rank(
    vector: Vector,
    level: Level,
    count: number,
  ): { candidates: Candidate[]; bestScore: number } {
    this.subclassWeights.multiply(vector, this.scores);
    const bestScore = softmax(this.scores, SHARPNESS, this.shares);
    if (level === 'subclass') return { candidates: this.bestSubclasses(count), bestScore };
    const all =
      level === 'mainGroup' ? this.mainGroups(vector) : this.summed(level === 'class' ? 3 : 1);
    return { candidates: all.sort((a, b) => b.share - a.share).slice(0, count), bestScore };
  }

  /** How much a feature speaks for a candidate. */
  weightOf(id: number, { subclass, group }: Candidate): number {
    const forGroup = group === undefined ? 0 : this.groupWeights.get(id, group);
    return this.subclassWeights.get(id, subclass) + forGroup;
  }

  private subclass(column: number): Candidate {
    return {
      symbol: this.model.subclasses[column] ?? '',
      share: this.shares[column] ?? 0,
      subclass: column,
      score: this.scores[column] ?? 0,
      groupShare: 1,
    };
  }

  private bestSubclasses(count: number): Candidate[] {
    const { scores } = this;
    const best: number[] = [];
    let floor = -Infinity;
    for (let column = 0; column < scores.length; column++) {
      const score = scores[column] ?? 0;
      if (score <= floor) continue;
      let at = Math.min(best.length, count - 1);
      for (; at > 0 && (scores[best[at - 1] ?? 0] ?? 0) < score; at--) best[at] = best[at - 1] ?? 0;
      best[at] = column;
      if (best.length === count) floor = scores[best[count - 1] ?? 0] ?? 0;
    }
    return best.map((column) => this.subclass(column));
  }

  /** Sorted columns keep the subclasses of one section or class together. */
  private summed(symbolLength: number): Candidate[] {
    const { scores, shares, model } = this;
    const sums: Candidate[] = [];
    for (let column = 0; column < scores.length;) {
      const symbol = model.subclasses[column]?.slice(0, symbolLength) ?? '';
      let [share, best] = [0, column];
      for (; model.subclasses[column]?.startsWith(symbol); column++) {
        share += shares[column] ?? 0;
        if ((scores[column] ?? 0) > (scores[best] ?? 0)) best = column;
      }
      sums.push({ symbol, share, subclass: best, score: scores[best] ?? 0, groupShare: 1 });
    }
    return sums;
  }

  private mainGroups(vector: Vector): Candidate[] {
    this.groupWeights.multiply(vector, this.groupScores);
    return this.bestSubclasses(SUBCLASSES_SEARCHED_FOR_GROUPS).flatMap(
      ({ subclass, score, ...parent }) => {
        const groups = this.groupsBySubclass.get(parent.symbol) ?? [];
        const shares = new Float64Array(groups.map((group) => this.groupScores[group] ?? 0));
        softmax(shares, GROUP_SHARPNESS, shares);
        return groups.map((group, at) => {
          const groupShare = shares[at] ?? 0;
          const symbol = this.model.mainGroups[group] ?? '';
          return { symbol, share: parent.share * groupShare, subclass, score, group, groupShare };
        });
      },
    );
  }
}

/** Writes probabilities to `shares`, and returns the highest score. */
export function softmax(scores: Float64Array, sharpness: number, shares: Float64Array): number {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) if ((scores[at] ?? 0) > best) best = scores[at] ?? 0;
  let total = 0;
  for (let at = 0; at < scores.length; at++)
    total += shares[at] = Math.exp(sharpness * ((scores[at] ?? 0) - best));
  for (let at = 0; at < scores.length; at++) shares[at] = (shares[at] ?? 0) / total;
  return best;
}
