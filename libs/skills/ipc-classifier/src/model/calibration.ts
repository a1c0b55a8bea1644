import type { Candidate, Level } from './ranker.js';

/** For each level, the coefficients of a logistic regression over `signalsOf`. */
export type Calibration = Readonly<Record<Level, readonly number[]>>;

export interface Circumstances {
  readonly isChinese: boolean;
  /** Whether there is more than a title. */
  readonly hasBody: boolean;
  /** The best subclass's score, which is low when no subclass fits. */
  readonly bestScore: number;
}

/** Takes a candidate's share as its confidence. Fitting starts here, and stays near it on few rows. */
export const UNCALIBRATED: readonly number[] = [0, 1, ...Array<number>(11).fill(0)];

export function signalsOf(
  { share, score, groupShare }: Candidate,
  rank: number,
  { isChinese, hasBody, bestScore }: Circumstances,
): number[] {
  const odds = Math.log((share + 1e-6) / (1 - share + 1e-3));
  const [chinese, body, first] = [Number(isChinese), Number(hasBody), Number(rank === 0)];
  return [
    1,
    odds,
    score,
    bestScore,
    Math.log(groupShare + 1e-6),
    chinese,
    chinese * odds,
    chinese * score,
    chinese * bestScore,
    first,
    first * odds,
    body,
    body * odds,
  ];
}

/** The chance that a candidate is among the patent's symbols. Several can be, so these need not sum to one. */
export function confidenceOf(signals: readonly number[], coefficients: readonly number[]): number {
  const sum = signals.reduce((total, signal, at) => total + signal * (coefficients[at] ?? 0), 0);
  return 1 / (1 + Math.exp(-sum));
}
