import { joinLines } from '../page/join-lines.js';
import { type Line, toLines } from '../page/lines.js';
import type { Box } from '../page/model.js';
import { readsRightToLeft } from '../page/right-to-left.js';
import { concatMap } from '../page/sequences.js';
import { type Cell, findCells } from './cells.js';
import { findColumns, splitAtAlignedEdges, splitAtColumns } from './columns.js';
import { findRows } from './rows.js';
import type { Rulings } from './rulings.js';
import { toTextRow, withPieces } from './text-rows.js';

export interface Table extends Box {
  /** A spanned cell has its text in its first slot. */
  rows: string[][];
  /** The lines of each cell that has any, by column. */
  columns: Line[][][];
  /** Everything that it took from the page. */
  phrases: Line[];
}

/** Reads the text in a box as a table, going by drawn lines where there are any and by white space elsewhere. */
export function buildTable(box: Box, phrases: Line[], rulings: Rulings): Table | undefined {
  const rough = splitAtAlignedEdges(
    toLines(phrases).map((line) => toTextRow(line, rulings.vertical)),
  );
  if (rough.length < 2) return undefined;
  const dividers = findColumns(rough, rulings.vertical, box);
  if (dividers.length === 0) return undefined;
  const lines = rough.map((row) =>
    withPieces(
      row,
      concatMap(row.pieces, (piece) => splitAtColumns(piece, dividers)),
    ),
  );
  const cells = findCells(lines, dividers, findRows(lines, dividers, rulings.horizontal, box), box);

  const indexBy = (key: (cell: Cell) => number) =>
    new Map(
      [...new Set(cells.map(key))].sort((a, b) => a - b).map((value, index) => [value, index]),
    );
  const rowIndex = indexBy((cell) => cell.row);
  const columnIndex = indexBy((cell) => cell.first);
  if (rowIndex.size < 2 || columnIndex.size < 2) return undefined;

  const rows = Array.from(rowIndex, () => new Array<string>(columnIndex.size).fill(''));
  const columns = Array.from(columnIndex, (): Line[][] => []);
  for (const cell of cells) {
    const row = rows[rowIndex.get(cell.row) ?? 0] ?? [];
    const column = columnIndex.get(cell.first) ?? 0;
    const cellLines = toLines(cell.pieces);
    row[column] = joinCell(
      [row[column] ?? '', ...cellLines.map((line) => line.text)].filter(Boolean),
    );
    columns[column]?.push(cellLines);
  }
  if (readsRightToLeft(phrases)) for (const row of rows) row.reverse();
  return {
    left: box.left,
    top: box.top,
    right: box.right,
    bottom: box.bottom,
    rows,
    columns,
    phrases,
  };
}

/** Cells are narrow and seldom hyphenated, so a hyphen at the end of a line is nearly always the word's own. */
const joinCell = (lines: string[]): string => joinLines(lines, (word) => word.includes('-'));
