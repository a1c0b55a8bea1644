import { isImage } from '@agent-skills/contracts';
import { harmless, indent, paint } from './style.js';
import { table } from './table.js';

const LONGEST_CELL = 300;

type Fields = Readonly<Record<string, unknown>>;

/** Any skill's data for people: tables where it has rows, and text as text. */
export function describeData(data: unknown): string {
  if (isImage(data))
    return paint(
      'dim',
      `(${data.mediaType}, ${Math.ceil((data.base64.length * 0.75) / 1024)} kB; add --json to get it)`,
    );
  if (Array.isArray(data)) return describeList(data);
  if (!isFields(data))
    return typeof data === 'string' ? harmless(data) : paint('cyan', String(data));
  const { columns, rows, ...others } = data;
  if (
    Array.isArray(columns) &&
    Array.isArray(rows) &&
    rows.every(Array.isArray) &&
    columns.length > 0
  ) {
    const head = columns.map((column: unknown) => String(isFields(column) ? column.name : column));
    return [table(head, rows), ...describeFields(others)].join('\n');
  }
  return describeFields(data).join('\n') || '{}';
}

function describeFields(fields: Fields): string[] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = describeData(value);
      const isBlock = text.includes('\n') || (isFields(value) && !isImage(value));
      return `${paint('dim', `${harmless(name)}:`)}${isBlock ? `\n${indent(text)}` : ` ${text}`}`;
    });
}

function describeList(items: readonly unknown[]): string {
  if (items.length === 0) return paint('dim', 'none');
  if (items.every((item) => Array.isArray(item) && item.every(fitsCell))) {
    const rows = items as unknown[][];
    const width = Math.max(...new Set(rows.map((row) => row.length)));
    if (width > 0)
      return table(
        Array.from({ length: width }, (_, index) => String(index + 1)),
        rows,
      );
  }
  if (items.every(isFields) && items.every((item) => Object.values(item).every(fitsCell))) {
    const head = [...new Set(items.flatMap(Object.keys))];
    if (head.length > 0)
      return table(
        head,
        items.map((item) => head.map((name) => item[name])),
      );
  }
  if (items.every((item) => typeof item !== 'object') && fitsCell(items))
    return items.map(describeData).join(', ');
  return items.map((item) => `- ${indent(describeData(item)).trimStart()}`).join('\n');
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fitsCell(value: unknown): boolean {
  if (typeof value === 'string') return value.length <= LONGEST_CELL;
  return typeof value !== 'object' || JSON.stringify(value).length <= 80;
}
