import { randomUUID } from 'node:crypto';
import { isSkillError } from '@agent-skills/contracts';
import { LongNumber, mayBeInexact, wasNumber } from '@agent-skills/kit/exact-json';
import { invalidInput, reasonOf } from '../errors.js';

// Node 20 has no JSON.rawJSON, so digits pass through as marked strings that no caller can guess.
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g');

/** JSON that keeps every digit of a long number, and refuses what `JSON.stringify` would turn into null. */
export function jsonText(value: unknown): string {
  try {
    // A replacer makes it several times slower.
    const text = JSON.stringify(value);
    if (!mayBeInexact(text) && !text.includes('null')) return text;
  } catch {
    // Such as for a bigint.
  }
  try {
    const text = JSON.stringify(value, markLongNumbers);
    return text.includes(MARK) ? text.replace(MARKED, '$1') : text;
  } catch (thrown) {
    if (isSkillError(thrown)) throw thrown;
    throw invalidInput(`The body cannot be written as JSON: ${reasonOf(thrown)}.`);
  }
}

function markLongNumbers(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new Error(`"${key}" is ${value}`);
    if (mayBeRoundedId(value))
      throw invalidInput(
        `The number ${value} is too large to be exact, so it may have been rounded. Nothing was sent.`,
        'Give its digits as a string. For a JSON number, write the body as { text } with a Content-Type header, or use a bigint from code.',
      );
  }
  const isLong =
    typeof value === 'bigint' ||
    (typeof value === 'string' && (this[key] instanceof LongNumber || wasNumber(this, key)));
  return isLong ? `${MARK}${String(value)}` : value;
}

// A rounded 64-bit id names another record. Up to 15 significant digits survive in a number.
function mayBeRoundedId(value: number): boolean {
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64 && Number(size.toPrecision(15)) !== size;
}
