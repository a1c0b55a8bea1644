import { splitLineNumbers } from '../layout/margins.js';
import { centerX, centerY } from '../page/geometry.js';
import { toLines, toPhrases, type Line } from '../page/lines.js';
import type { Word } from '../page/model.js';
import { count, median, partition, splitRuns } from '../page/sequences.js';
import type { Gutter } from './find-gutter.js';

interface Hints {
  /** Such a row begins a new stretch of columns. */
  readonly startsBand?: (row: Line) => boolean;
  /** Overrules what the gutter shows, where the office's layout is known. */
  readonly isFullWidth?: (row: Line) => boolean | undefined;
}

const LINE_NUMBER = /^[1-9]?[05]$/;
const SURE_ROWS = 20;

export const linesOf = (words: readonly Word[]): Line[] => toLines(toPhrases(words));

/**
 * Cuts a page's rows into columns in reading order. Patents have one column or two equal ones, and
 * may change between them down the page.
 */
export function pageColumns(
  rows: readonly Line[],
  gutter: Gutter,
  { startsBand, isFullWidth }: Hints = {},
): Line[][] {
  const middle = (gutter.left + gutter.right) / 2;
  const crossing = new Set(rows.filter((row) => isFullWidth?.(row) ?? crosses(row, gutter)));
  const bands = splitRuns(
    rows,
    (above, row) => crossing.has(above) || crossing.has(row) || Boolean(startsBand?.(row)),
  );

  const lineNumbers = gutterNumbers(rows, gutter);
  const columns: Word[][] = [];
  let fullWidth: Word[] | undefined;
  for (const band of bands) {
    const onRight = count(band, (row) => row.right > gutter.right + 4 * row.size);
    const words = band.flatMap((row) => row.words);
    // On a page in one column, a few spaces or a table's gap may fall on the middle by chance.
    const inDoubt =
      !startsBand && crossing.size >= Math.min(8, rows.length / 3) && band.length < SURE_ROWS;
    const split = inDoubt
      ? onRight >= 2 && facesAcross(band, gutter)
      : onRight >= 4 ||
        (onRight >= 1 && (crossing.size === 0 || band.some((row) => startsBand?.(row))));
    if (split && !band.some((row) => crossing.has(row))) {
      columns.push(
        ...partition(
          words.filter((word) => !lineNumbers.has(word)),
          (word) => centerX(word) < middle,
        ),
      );
      fullWidth = undefined;
    } else if (fullWidth) fullWidth.push(...words);
    else columns.push((fullWidth = words));
  }
  const inMargin = marginNumbers(rows);
  return columns
    .map((words) => linesOf(words.filter((word) => !inMargin.has(word))))
    .filter((lines) => lines.length > 0);
}

/** Whether text runs up to the gutter from the left, and leaves more than a space there. */
function facesAcross(band: readonly Line[], gutter: Gutter): boolean {
  const middle = (gutter.left + gutter.right) / 2;
  let [full, tight] = [0, 0];
  for (const { words, size } of band) {
    const [before, after] = partition(
      words.filter(({ text }) => !LINE_NUMBER.test(text)),
      (word) => centerX(word) < middle,
    );
    const end = before.at(-1)?.right ?? 0;
    if (end > gutter.left - 2 * size) full++;
    if ((after[0]?.left ?? Infinity) - end < 0.9 * size) tight++;
  }
  return full >= 0.25 * band.length && tight <= 0.25 * band.length;
}

function crosses({ words }: Line, gutter: Gutter): boolean {
  const middle = (gutter.left + gutter.right) / 2;
  // OCR may glue a line number to the word beside it, which then reaches into the gutter only.
  const reaching = words.filter(
    (word) => word.left < gutter.right && word.right > gutter.left && !inGutter(word, gutter),
  );
  const fromLeft = Math.max(
    gutter.left,
    ...reaching.filter((word) => centerX(word) < middle).map(({ right }) => right),
  );
  const fromRight = Math.min(
    gutter.right,
    ...reaching.filter((word) => centerX(word) >= middle).map(({ left }) => left),
  );
  const glued =
    reaching.length === 1 &&
    /^\d\d\D|\D\d\d$/.test(reaching[0]?.text ?? '') &&
    fromLeft <= fromRight;
  // An ordinary space may fall on a narrow gutter.
  const spaced = reaching.length === 2 && fromRight - fromLeft < 0.45 * (reaching[0]?.size ?? 0);
  return !glued && (spaced || fromRight - fromLeft < 0.4 * (gutter.right - gutter.left));
}

/** A line number, however OCR spelt it. */
function inGutter(word: Word, { left, right }: Gutter): boolean {
  const [x, inset] = [centerX(word), LINE_NUMBER.test(word.text) ? 0.05 : 0.25];
  const width = right - left;
  return (
    word.text.length <= 3 &&
    word.text.charCodeAt(0) < 0x2e80 &&
    word.right - word.left < width + 2 &&
    x > left + inset * width &&
    x < right - inset * width
  );
}

/** A short word at the end of a ragged line reaches into the gutter too, but not in line with the numbers. */
function gutterNumbers(rows: readonly Line[], gutter: Gutter): Set<Word> {
  const inside = rows.flatMap(({ words }) => words.filter((word) => inGutter(word, gutter)));
  const numbers = inside.filter(({ text }) => LINE_NUMBER.test(text));
  const x = median(numbers.map(centerX));
  return new Set(
    inside.filter((word) =>
      numbers.length >= 2
        ? Math.abs(centerX(word) - x) < 0.8 * word.size
        : !/^(?:an?|of|to|in|is|or|by|at|as|on)$/.test(word.text),
    ),
  );
}

function marginNumbers(rows: readonly Line[]): Set<Word> {
  const lefts = rows
    .flatMap(({ words }) => words.find(({ text }) => text.length > 2)?.left ?? [])
    .sort((a, b) => a - b);
  const edge = lefts[Math.floor(lefts.length / 10)] ?? 0;
  const farEdge = Math.max(
    ...rows.map(({ words }) => words.findLast(({ text }) => !LINE_NUMBER.test(text))?.right ?? 0),
  );
  const outside = rows.flatMap(({ words }) => {
    const [first, next] = words;
    const before =
      first &&
      first.text.length <= 2 &&
      first.right < edge - 0.3 * first.size &&
      !/[.)]/.test(first.text + (next?.text[0] ?? ''));
    return [...(before ? [first] : []), ...words.filter(({ left, size }) => left > farEdge + size)];
  });
  const sure = outside.filter(({ text }) => LINE_NUMBER.test(text));
  // Claim numbers hang in the margin too, so a lone one that lost its full stop must stay.
  const stacked = outside.filter((word) =>
    sure.some(
      (other) =>
        Math.abs(other.right - word.right) < 0.6 * word.size && centerY(other) !== centerY(word),
    ),
  );
  const alone = rows.flatMap(({ words }) =>
    words.length === 1 ? words.filter((word) => sure.includes(word)) : [],
  );
  const [counted] = splitLineNumbers([...rows]);
  return new Set([...stacked, ...alone, ...counted.flatMap(({ words }) => words)]);
}
