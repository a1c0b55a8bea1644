import type { Line } from '../page/lines.js';
import { isValue, startsInLowerCase } from '../page/wording.js';
import { type Divider, spanOf } from './columns.js';
import type { TextRow } from './text-rows.js';

/** A line of a table whose columns are known. */
export interface Entry extends TextRow {
  /** The text in the first column. */
  stub: Line | undefined;
  /** The columns after the first that hold a figure. */
  values: number[];
}

export function toEntry(row: TextRow, columns: readonly Divider[]): Entry {
  const columnOf = (piece: Line) => spanOf(piece, columns)[0];
  const [first] = row.pieces;
  const stub = first && columnOf(first) === 0 ? first : undefined;
  const values = row.pieces.filter((piece) => isValue(piece.text)).map(columnOf);
  const { left, top, right, bottom, size, pieces } = row;
  return {
    left,
    top,
    right,
    bottom,
    size,
    pieces,
    stub,
    values: values.filter((column) => column > 0),
  };
}

/** A label with figures, as opposed to a heading or the rest of a wrapped cell. */
export function isRecord({ values, stub, pieces: [first] }: Entry): boolean {
  if (!first || values.length === 0 || startsInLowerCase(first.text)) return false;
  return stub !== undefined || (values.length > 1 && !isValue(first.text));
}
