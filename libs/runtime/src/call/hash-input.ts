import { createHash, type Hash } from 'node:crypto';
import { isDate, isMap, isSet, isUint8Array } from 'node:util/types';
import { SkillError } from '@agent-skills/contracts';

const DEEPEST = 500;

/** A SHA-256 that is the same for equal inputs, whatever the order of their keys. */
export function hashInput(input: unknown): string {
  const hash = createHash('sha256');
  add(hash, input, 0);
  return hash.digest('hex');
}

function add(hash: Hash, value: unknown, depth: number): void {
  if (depth > DEEPEST)
    throw new SkillError('LIMIT_EXCEEDED', `The input nests deeper than ${DEEPEST} levels.`);
  if (typeof value === 'string') hash.update(JSON.stringify(value));
  else if (typeof value !== 'object' || value === null)
    hash.update(`${typeof value}:${String(value)};`);
  else if (isUint8Array(value)) hash.update(`bytes:${value.length};`).update(value);
  else if (isDate(value) || value instanceof URL) add(hash, value.toJSON(), depth + 1);
  else if (isMap(value) || isSet(value)) add(hash, [...value], depth + 1);
  else if (Array.isArray(value)) {
    hash.update('[');
    for (const item of value) add(hash, item, depth + 1);
    hash.update(']');
  } else {
    hash.update('{');
    const fields: [string, unknown][] = Object.entries(value);
    for (const [key, item] of fields.sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (item === undefined) continue;
      add(hash, key, depth + 1);
      add(hash, item, depth + 1);
    }
    hash.update('}');
  }
}
