import Table from 'cli-table3';
import { harmless, paint } from './style.js';

const MOST_ROWS = 1000;
const LONGEST_CELL = 500;
const NARROWEST_COLUMN = 8;

/** A table that fits the terminal, by wrapping its widest columns. */
export function table(head: readonly string[], rows: readonly (readonly unknown[])[]): string {
  const shown = rows.slice(0, MOST_ROWS);
  const texts = [head, ...shown].map((row) => row.map(cellText));
  const natural = head.map((_, column) =>
    Math.max(...texts.map((row) => widthOf(row[column] ?? ''))),
  );
  const widest = widestThatFits(natural, (process.stdout.columns || 100) - 3 * head.length - 1);
  const drawn = new Table({
    head: head.length > 0 ? texts[0]?.map((name) => paint('bold', wrap(name, widest))) : [],
    style: { head: [], border: [], compact: true },
  });
  for (const [index, row] of shown.entries()) {
    drawn.push(
      row.map((value, column) => {
        const text = wrap(texts[index + 1]?.[column] ?? '', widest);
        return {
          content: value === null ? paint('dim', text) : text,
          hAlign: typeof value === 'number' ? 'right' : 'left',
        } as const;
      }),
    );
  }
  const more = rows.length - shown.length;
  return (
    drawn.toString() + (more > 0 ? `\n… and ${more} more rows. Add --json to see them all.` : '')
  );
}

function cellText(value: unknown): string {
  const text = typeof value === 'string' ? value : value === undefined ? '' : JSON.stringify(value);
  const cut =
    text.length > LONGEST_CELL
      ? `${text.slice(0, LONGEST_CELL)}… (${text.length} characters)`
      : text;
  return harmless(cut).replaceAll('\t', ' ');
}

function widthOf(text: string): number {
  return Math.max(...text.split('\n').map((line) => line.length));
}

function widestThatFits(widths: readonly number[], room: number): number {
  let widest = Math.max(...widths, NARROWEST_COLUMN);
  while (
    widest > NARROWEST_COLUMN &&
    widths.reduce((sum, width) => sum + Math.min(width, widest), 0) > room
  )
    widest--;
  return widest;
}

// The table's own wrapping either cuts long words short or splits every word.
function wrap(text: string, width: number): string {
  if (text.length <= width) return text;
  const line = new RegExp(`.{1,${width}}(?: +|$)|.{${width}}`, 'gmu');
  return (text.match(line) ?? []).map((part) => part.trimEnd()).join('\n');
}
