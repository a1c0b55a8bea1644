import { centerX, centerY, heightOf, widthOf } from '../page/geometry.js';
import type { Box } from '../page/model.js';
import { splitRuns } from '../page/sequences.js';

/** A level or upright line: where it lies, and where it starts and ends. */
export interface Ruling {
  at: number;
  from: number;
  to: number;
}

/** Each list is sorted by `at`. */
export interface Rulings {
  horizontal: Ruling[];
  vertical: Ruling[];
}

/** In points: how far apart the strokes of one line, or two lines that meet, may be drawn. */
export const SLACK = 2.5;
const MIN_LENGTH = 5;

export const lengthOf = (ruling: Ruling): number => ruling.to - ruling.from;

export function toRulings(rules: readonly Box[]): Rulings {
  const horizontal: Ruling[] = [];
  const vertical: Ruling[] = [];
  for (const rule of rules) {
    const isDot = widthOf(rule) < SLACK && heightOf(rule) < SLACK;
    const isLevel = widthOf(rule) >= heightOf(rule);
    if (isDot || isLevel) horizontal.push({ at: centerY(rule), from: rule.left, to: rule.right });
    if (isDot || !isLevel) vertical.push({ at: centerX(rule), from: rule.top, to: rule.bottom });
  }
  return { horizontal: mergeRulings(horizontal), vertical: mergeRulings(vertical) };
}

/** The upper and lower edges of shading, which part rows as lines do. */
export function edgesOf(fills: readonly Box[]): Ruling[] {
  const edges = fills.flatMap(({ left, top, right, bottom }) =>
    [top, bottom].map((at) => ({ at, from: left, to: right })),
  );
  return mergeRulings(edges);
}

/** Groups rulings that lie on one line, give or take `slack`. */
export function byPosition(rulings: readonly Ruling[], slack: number): Ruling[][] {
  return splitRuns(
    rulings.toSorted((a, b) => a.at - b.at),
    (previous, ruling, run) =>
      ruling.at - previous.at > slack || ruling.at - (run[0]?.at ?? 0) > 2 * slack,
  );
}

/** Joins the strokes, dashes and dots that make up one line. */
export function mergeRulings(rulings: readonly Ruling[], maxGap = SLACK): Ruling[] {
  const merged: Ruling[] = [];
  for (const strokes of byPosition(rulings, SLACK / 2)) {
    let line: Ruling | undefined;
    for (const stroke of strokes.sort((a, b) => a.from - b.from)) {
      if (line && stroke.from - line.to <= maxGap) line.to = Math.max(line.to, stroke.to);
      else merged.push((line = { at: stroke.at, from: stroke.from, to: stroke.to }));
    }
  }
  return merged.filter((line) => lengthOf(line) >= MIN_LENGTH).sort((a, b) => a.at - b.at);
}

export const passes = (rulings: readonly Ruling[], position: number): boolean =>
  rulings.some((ruling) => ruling.from <= position && position <= ruling.to);

export function rulingsWithin({ horizontal, vertical }: Rulings, box: Box): Rulings {
  const within = (low: number, high: number, from: number, to: number) => (ruling: Ruling) =>
    ruling.at >= low - SLACK &&
    ruling.at <= high + SLACK &&
    ruling.to > from + SLACK &&
    ruling.from < to - SLACK;
  return {
    horizontal: horizontal.filter(within(box.top, box.bottom, box.left, box.right)),
    vertical: vertical.filter(within(box.left, box.right, box.top, box.bottom)),
  };
}
