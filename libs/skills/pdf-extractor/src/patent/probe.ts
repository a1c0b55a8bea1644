import { centerX, centerY, heightOf, union, widthOf } from '../page/geometry.js';
import type { Box } from '../page/model.js';
import { median, partition, splitRuns } from '../page/sequences.js';
import { isOneColumn } from '../scan/halves.js';
import { evenlySpread } from '../scan/ocr-text.js';
import { openingOf } from './claim-opening.js';
import { refersToClaim } from './dependencies.js';
import { announcesClaims, isFigureLabel, sectionOf } from './sections.js';

export type ProbeVerdict = 'claims' | 'numbered' | 'other' | 'drawing' | 'unknown';

const SAMPLES = 7;
const SAMPLE_EMS = 20;

/**
 * The few places of a scan that show whether it holds claims: its first rows, and the starts of
 * some paragraphs. A page without rows of prose has no paragraphs.
 */
export function placesToProbe(
  lines: readonly Box[],
  width: number,
): { top: Box[]; paragraphs: Box[] } {
  const long = lines.filter((line) => widthOf(line) > 0.2 * width);
  const em = median(long.map(heightOf));
  const columns = isOneColumn(lines, width)
    ? [lines]
    : partition(lines, (line) => centerX(line) < width / 2);
  const paragraphs = columns.flatMap((column) => {
    const rows = rowsOf(column.filter((line) => heightOf(line) < 2.5 * em));
    const right = median(rows.filter((row) => widthOf(row) > 0.25 * width).map((row) => row.right));
    // Margin numbers make a row start early, which costs only a little of the sample.
    return rows
      .filter(
        (row, index) =>
          widthOf(row) > 0.25 * width && (rows[index - 1]?.right ?? 0) < right - 1.5 * em,
      )
      .map((row) => ({
        ...row,
        left: row.left - 2 * em,
        right: Math.min(row.right, row.left + SAMPLE_EMS * em),
      }));
  });
  // Claims come after the description, so the end of a page says the most.
  const sample = [...evenlySpread(paragraphs.slice(0, -2), SAMPLES - 2), ...paragraphs.slice(-2)];
  return { top: rowsOf(lines).slice(0, 2), paragraphs: sample };
}

function rowsOf(lines: readonly Box[]): Box[] {
  const sorted = lines.toSorted((a, b) => centerY(a) - centerY(b));
  return splitRuns(
    sorted,
    (above, line) =>
      centerY(line) - centerY(above) > 0.45 * Math.max(heightOf(line), heightOf(above)),
  ).map(union);
}

export function judgeHeader(rows: readonly string[]): ProbeVerdict {
  if (rows.some((row) => announcesClaims([row]))) return 'claims';
  if (rows.some(isFigureLabel)) return 'drawing';
  const [header = '', ...lines] = rows;
  return sectionOf({ header, lines: lines.map((text) => ({ text })) }) ?? 'unknown';
}

export function judgeParagraphs(starts: readonly string[]): ProbeVerdict {
  if (starts.some((start) => refersToClaim(start) || announcesClaims([start]))) return 'claims';
  const isNumbered = (start: string) => {
    // A line number may stand before the claim's own.
    const opening = openingOf(start.replace(/^\W*\d?[05]\s+(?=\d+\s?\.)/, ''));
    return (
      opening?.number !== undefined &&
      /^[^\p{L}]*[.、．]/u.test(start) &&
      /^[\p{Lu}\p{Script=Han}].*\p{L}{4}/u.test(opening.rest)
    );
  };
  return starts.some(isNumbered) ? 'numbered' : 'unknown';
}
