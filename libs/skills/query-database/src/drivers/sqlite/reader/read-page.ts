import type { JsonValue } from '@agent-skills/contracts';
import { PageBuilder, type Page } from '../../../result/page.js';
import { base64, exactFloat, exactInteger } from '../../../result/scalars.js';
import type { ReadRequest } from '../messages.js';
import type { SqliteFile } from './sqlite-file.js';

type Stored = null | bigint | number | string | Uint8Array;

export function readPage(file: SqliteFile, request: ReadRequest): Page {
  const { text, values, bounds, isWorthKeeping } = request;
  const page = new PageBuilder(bounds);
  const seenTypes: (string | undefined)[] = [];
  const columns = file.run(text, isWorthKeeping, (statement) => {
    let toSkip = bounds.offset;
    for (const row of statement.iterate(...values.map(toStored)) as Iterable<Stored[]>) {
      if (toSkip-- > 0) continue;
      const cells: unknown[] = row;
      for (let column = 0; column < row.length; column++) {
        const value = row[column] ?? null;
        seenTypes[column] ??= storageClass(value);
        if (typeof value !== 'string') cells[column] = toJson(value);
      }
      if (!page.add(cells as JsonValue[])) break;
    }
  });
  return page.finish(
    columns.map(({ name, type }, column) => ({
      name,
      type: type?.toLowerCase() ?? seenTypes[column] ?? 'unknown',
    })),
  );
}

function toStored(value: JsonValue): Stored {
  if (typeof value === 'boolean' || Number.isSafeInteger(value))
    return BigInt(value as number | boolean);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

function toJson(value: Exclude<Stored, string>): JsonValue {
  if (value === null) return value;
  if (typeof value === 'bigint') return exactInteger(value);
  return typeof value === 'number' ? exactFloat(value) : base64(value);
}

function storageClass(value: Stored): string | undefined {
  if (value === null) return undefined;
  if (typeof value === 'object') return 'blob';
  if (typeof value === 'string') return 'text';
  return typeof value === 'bigint' ? 'integer' : 'real';
}
