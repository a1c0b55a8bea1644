import type { OcrLine } from '../engines/ocr-engine.js';
import { widthOf } from '../page/geometry.js';
import type { Box } from '../page/model.js';
import { count } from '../page/sequences.js';

const FEWEST_LINES = 12;

/** Whether most lines of text run across the page. */
export function isOneColumn(lines: readonly Box[], width: number): boolean {
  const long = lines.filter((line) => widthOf(line) > 0.2 * width);
  const wide = count(long, (line) => widthOf(line) > 0.55 * width && line.left < 0.3 * width);
  return wide > 0.4 * long.length;
}

/**
 * A blank row of pixels with about half of the text above it, so that two cores can share a page.
 * Pages in columns stay whole, since Tesseract needs their full height to see the columns.
 */
export function halfwayRow(lines: readonly Box[], width: number): number | undefined {
  if (lines.length < FEWEST_LINES || !isOneColumn(lines, width)) return undefined;
  const total = lines.reduce((sum, line) => sum + widthOf(line), 0);
  let best: { row: number; imbalance: number } | undefined;
  let [above, bottom] = [0, 0];
  for (const line of lines) {
    const imbalance = Math.abs(above / total - 0.5);
    if (line.top - bottom >= 6 && imbalance < (best?.imbalance ?? 0.2))
      best = { row: Math.round((line.top + bottom) / 2), imbalance };
    above += widthOf(line);
    bottom = Math.max(bottom, line.bottom);
  }
  return best?.row;
}

export function movedDown(line: OcrLine, by: number): OcrLine {
  return { ...line, top: line.top + by, bottom: line.bottom + by, baseline: line.baseline + by };
}
