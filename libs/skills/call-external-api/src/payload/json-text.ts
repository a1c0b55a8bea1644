import { randomUUID } from 'node:crypto';
import { invalidInput, reasonOf } from '../errors.js';

/** An integer too large for a number. Hashes and logs of the input see its digits as a string. */
export class LargeInteger {
  constructor(private readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return this.digits;
  }
}

// Node 20 has no JSON.rawJSON, so digits pass through as marked strings that no caller can guess.
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');

/** JSON that keeps every digit of a `bigint`, and refuses what `JSON.stringify` would turn into null. */
export function jsonText(value: unknown): string {
  try {
    const text = JSON.stringify(value, markLargeIntegers);
    return text.includes(MARK) ? text.replace(MARKED, '$1') : text;
  } catch (thrown) {
    throw invalidInput(`The body cannot be written as JSON: ${reasonOf(thrown)}.`);
  }
}

function markLargeIntegers(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`"${key}" is ${value}`);
  const isLarge =
    typeof value === 'bigint' || (typeof value === 'string' && this[key] instanceof LargeInteger);
  return isLarge ? `${MARK}${String(value)}` : value;
}
