import { isDeepStrictEqual } from 'node:util';
import type { JsonValue } from '@agent-skills/contracts';
import type { QueryOutput } from '@agent-skills/skill-query-database';

export type TextRows = readonly (readonly (string | null)[])[];

/** Whether our rows are what the engine's own client printed, in the same order. */
export function sameValues(
  { columns, rows }: Pick<QueryOutput, 'columns' | 'rows'>,
  printed: TextRows,
): boolean {
  return (
    rows.length === printed.length &&
    rows.every((row, index) => {
      const texts = printed[index] ?? [];
      return (
        row.length === texts.length &&
        row.every((cell, column) =>
          sameValue(cell, columns[column]?.type ?? '', texts[column] ?? null),
        )
      );
    })
  );
}

function sameValue(cell: JsonValue, type: string, text: string | null): boolean {
  if (cell === null || text === null) return cell === text;
  if (/^jsonb?$/.test(type)) return isDeepStrictEqual(cell, JSON.parse(text));
  if (typeof cell === 'number' && /double|real|float/.test(type)) return cell === Number(text);
  return asPrinted(cell, type) === text;
}

function asPrinted(cell: JsonValue, type: string): string {
  if (Array.isArray(cell)) {
    const item = (value: JsonValue) => {
      const text = value === null ? 'NULL' : asPrinted(value, type);
      return !Array.isArray(value) && /^$|[\s,"\\{}]/.test(text)
        ? `"${text.replace(/["\\]/g, '\\$&')}"`
        : text;
    };
    return `{${cell.map(item).join()}}`;
  }
  if (typeof cell === 'boolean') return cell ? 't' : 'f';
  if (typeof cell !== 'string') return JSON.stringify(cell);
  if (type.startsWith('bytea')) return `\\x${Buffer.from(cell, 'base64').toString('hex')}`;
  if (!/^(?:timestamp|datetime)/.test(type)) return cell;
  return cell.replace('T', ' ').replace('Z', type === 'timestamp' ? '' : '+00');
}
