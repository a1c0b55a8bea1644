import { createHash, type Hash } from 'node:crypto';
import { isDate, isMap, isSet, isUint8Array } from 'node:util/types';

/** A SHA-256 that is the same for equal inputs, whatever the order of their keys. */
export function hashInput(input: unknown): string {
  const hash = createHash('sha256');
  add(hash, input);
  return hash.digest('hex');
}

function add(hash: Hash, value: unknown): void {
  if (typeof value === 'string') hash.update(JSON.stringify(value));
  else if (typeof value !== 'object' || value === null)
    hash.update(`${typeof value}:${String(value)};`);
  else if (isUint8Array(value)) hash.update(`bytes:${value.length};`).update(value);
  else if (isDate(value) || value instanceof URL) add(hash, value.toJSON());
  else if (isMap(value) || isSet(value)) add(hash, [...value]);
  else if (Array.isArray(value)) {
    hash.update('[');
    for (const item of value) add(hash, item);
    hash.update(']');
  } else {
    hash.update('{');
    const fields: [string, unknown][] = Object.entries(value);
    for (const [key, item] of fields.sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (item === undefined) continue;
      add(hash, key);
      add(hash, item);
    }
    hash.update('}');
  }
}
