import { centerY, overlapX } from '../page/geometry.js';
import type { Line } from '../page/lines.js';
import type { Box } from '../page/model.js';
import { count, median, splitRuns } from '../page/sequences.js';
import { endsOpenly, isValue, startsInLowerCase, startsWithBullet } from '../page/wording.js';
import { type Divider, drawnDividers, slotAt, spanOf } from './columns.js';
import { lengthOf, type Ruling } from './rulings.js';
import type { TextRow } from './text-rows.js';

/** A line of text with its pieces by column. */
interface Entry extends TextRow {
  byColumn: Map<number, Line>;
  stub: Line | undefined;
  /** The columns after the first that hold a figure. */
  values: number[];
}

export interface RowPlan {
  dividers: Divider[];
  /** Where the column headings end. */
  headerBottom: number;
}

const MAX_HEADER_LINES = 8;

const isRecord = (entry: Entry): boolean =>
  entry.values.length > 0 && entry.stub !== undefined && !startsInLowerCase(entry.stub.text);
const between = (above: Box, below: Box): number => (centerY(above) + centerY(below)) / 2;

/** The drawn dividers, and the places between lines of text where a new row starts without one. */
export function findRows(
  rows: readonly TextRow[],
  columns: readonly Divider[],
  horizontal: readonly Ruling[],
  box: Box,
): RowPlan {
  const entries = rows.map((row) => toEntry(row, columns));
  const isWide = ({ strokes }: Divider) =>
    strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0) > 0.6 * (box.right - box.left);
  const isGrid = columns.some((column) => column.strokes.length > 0);
  const all = drawnDividers(horizontal, box.top, box.bottom);
  const header = entries.slice(
    0,
    countHeaderLines(
      entries,
      all.filter((divider) => isFull(divider, entries)),
    ),
  );
  const body = entries.slice(header.length);
  const [lastHeading, firstOfBody] = [header.at(-1), body[0]];
  const headerBottom = lastHeading && firstOfBody ? between(lastHeading, firstOfBody) : box.top;

  // Short lines in the body of an open table underline sums or links.
  const drawn = all.filter((divider) => isGrid || divider.at < headerBottom || isWide(divider));
  const isParted = (above: Box, below: Box) =>
    slotAt(drawn, centerY(above)) !== slotAt(drawn, centerY(below));
  const bands = splitRuns(body, isParted);
  const ruledByRow =
    bands.length >= (isGrid ? 2 : 3) || (isGrid && count(body, isRecord) <= 1 && body.length < 12);
  const stubRight = body.reduce(
    (right, { stub, pieces }) => (stub && pieces.length > 1 ? Math.max(right, stub.right) : right),
    0,
  );

  const dividers = [...drawn];
  const addBetween = (above: Box | undefined, below: Box | undefined, strokes: Ruling[] = []) => {
    if (above && below && !isParted(above, below))
      dividers.push({ at: between(above, below), strokes });
  };
  addBetween(lastHeading, firstOfBody);
  header.forEach((entry, index) => {
    const below = header[index + 1];
    const groups = below
      ? entry.pieces.filter(
          (piece) => count(below.pieces, (under) => isUnder(under, piece, columns)) > 1,
        )
      : [];
    if (groups.length > 0)
      addBetween(
        entry,
        below,
        groups.map(({ left, right, bottom }) => ({ at: bottom, from: left, to: right })),
      );
  });
  for (const band of bands) {
    if (ruledByRow && !holdsRecords(band)) continue;
    const grouped = groupLines(band, stubRight);
    grouped.forEach((row, index) => {
      addBetween(row.at(-1), grouped[index + 1]?.[0]);
    });
  }
  return { dividers: dividers.sort((a, b) => a.at - b.at), headerBottom };
}

function toEntry(row: TextRow, columns: readonly Divider[]): Entry {
  const byColumn = new Map(
    row.pieces.toReversed().map((piece) => [spanOf(piece, columns)[0], piece]),
  );
  const values = [...byColumn]
    .filter(([column, piece]) => column > 0 && isValue(piece.text))
    .map(([column]) => column);
  return { ...row, byColumn, stub: byColumn.get(0), values };
}

function isUnder(piece: Line, heading: Line, columns: readonly Divider[]): boolean {
  const [first, last] = spanOf(heading, columns);
  const [column] = spanOf(piece, columns);
  return last > first && column >= first && column <= last;
}

/** Whether a line runs under the first column as well as the others. */
function isFull({ strokes }: Divider, entries: readonly Entry[]): boolean {
  const widest = entries.find((entry) => entry.stub && entry.pieces.length > 1);
  return (widest?.pieces ?? []).every((piece) =>
    strokes.some((stroke) => stroke.from < piece.right && stroke.to > piece.left),
  );
}

function countHeaderLines(entries: readonly Entry[], fullRules: readonly Divider[]): number {
  const firstSplit = entries.find((entry) => entry.pieces.length > 1);
  const rule = fullRules.find((divider) => firstSplit && divider.at > centerY(firstSplit));
  const above = entries.filter((entry) => rule && centerY(entry) < rule.at);
  if (
    above.length > 0 &&
    above.length < entries.length &&
    above.length <= MAX_HEADER_LINES &&
    count(above, isRecord) <= 1
  ) {
    return above.length;
  }
  const firstRecord = entries.findIndex(isRecord);
  if (firstRecord < 1 || firstRecord > MAX_HEADER_LINES / 2 + 1) return 0;
  // Lines with nothing but a label head a section of the body.
  return (
    entries.slice(0, firstRecord).findLastIndex((entry) => entry.pieces.length > 1 || !entry.stub) +
    1
  );
}

/** Whether the space between two drawn lines holds several rows of figures, and not one row of tall cells. */
function holdsRecords(band: readonly Entry[]): boolean {
  const records = count(band, isRecord);
  const figures = count(band, (entry) => entry.values.length > entry.pieces.length / 2);
  return records >= 3 || figures >= 3 || (records === 2 && figures === 2);
}

/** Groups lines into rows, by telling a wrapped cell from a new row. */
function groupLines(band: readonly Entry[], stubRight: number): Entry[][] {
  const pitches = band
    .slice(1)
    .map((entry, index) => (entry.bottom - (band[index]?.bottom ?? 0)) / entry.size);
  const leading = Math.max(
    1,
    pitches.reduce((least, pitch) => (pitch > 0.9 ? Math.min(least, pitch) : least), Infinity),
  );
  const rowPitch = median(
    pitches.filter(
      (_, index) => band[index + 1]?.stub && (band[index + 1]?.pieces.length ?? 0) > 1,
    ),
  );
  // Where rows stand further apart than the lines of a cell, the spacing decides.
  const isSpaced = rowPitch > leading + 0.25 && leading < 1.5;

  let index = 0;
  return splitRuns(band, (previous, entry, row) => {
    index++;
    const pitch = (entry.bottom - previous.bottom) / entry.size;
    const clashes = ({ values }: Entry) =>
      row.some((line) => line.values.some((column) => values.includes(column)));
    // The first line of a label that is centred on its figures overlaps them.
    const next = band[index + 1];
    if (next && pitch >= 0.85 && next.bottom - entry.bottom < 0.85 * entry.size && clashes(next))
      return true;
    if (clashes(entry)) {
      return (
        entry.stub !== undefined ||
        !entry.pieces.every((piece) => piece.text.startsWith('(')) ||
        entry.values.length > 1
      );
    }
    if (pitch < 0.85) return false;
    if (pitch > Math.min(leading + 0.35, 1.75)) return true;

    const label = row.findLast((line) => line.stub)?.stub;
    if (!entry.stub)
      return entry.values.length > 0
        ? row.some((line) => line.values.length > 0) || !label
        : spansColumns(entry, previous);
    if (!label) return entry.pieces.length > 1 && !isSpaced;
    if (
      isBold(label) !== isBold(entry.stub) ||
      label.text.endsWith(':') ||
      startsWithBullet(entry.stub.text)
    )
      return true;
    if (isSpaced && pitch < leading + 0.12) return false;

    const bothFilled = entry.pieces.length > 1 && row.some((line) => line.pieces.length > 1);
    if (bothFilled)
      return (
        !entry.pieces.every((piece) => startsInLowerCase(piece.text)) ||
        !wraps(label, entry.stub, stubRight)
      );
    return !(
      endsOpenly(label.text) ||
      (/^[\p{Ll}(]/u.test(entry.stub.text) && !startsInLowerCase(row[0]?.stub?.text ?? ''))
    );
  });
}

const isBold = (line: Line): boolean => line.words.every((word) => word.bold);

const spansColumns = (entry: Entry, previous: Entry): boolean =>
  entry.pieces.some((piece) => count(previous.pieces, (above) => overlapX(piece, above) > 0) > 1);

function wraps(above: Line, below: Line, right: number): boolean {
  const first = below.words[0];
  return (
    above.words.length > 1 && first !== undefined && above.right + first.right - first.left > right
  );
}
