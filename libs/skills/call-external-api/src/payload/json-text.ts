import { randomUUID } from 'node:crypto';
import { isSkillError } from '@agent-skills/contracts';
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
    if (isSkillError(thrown)) throw thrown;
    throw invalidInput(`The body cannot be written as JSON: ${reasonOf(thrown)}.`);
  }
}

function markLargeIntegers(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new Error(`"${key}" is ${value}`);
    if (mayBeRoundedId(value))
      throw invalidInput(
        `The number ${value} is too large to be exact, so it may have been rounded. Nothing was sent.`,
        'Give its digits as a string. For a JSON number, write the body as { text } with a Content-Type header, or use a bigint from code.',
      );
  }
  const isLarge =
    typeof value === 'bigint' || (typeof value === 'string' && this[key] instanceof LargeInteger);
  return isLarge ? `${MARK}${String(value)}` : value;
}

// A rounded 64-bit id names another record. Up to 15 significant digits survive in a number.
function mayBeRoundedId(value: number): boolean {
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64 && Number(size.toPrecision(15)) !== size;
}
