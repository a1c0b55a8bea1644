// A long number is a string in a parsed value, and its parent remembers that it was a number. It is a
// `LongNumber` while it moves to another parent.

// Registered, since the reader and the writer of a value may be in two copies of this package.
const WERE_NUMBERS = Symbol.for('agent-skills.wereNumbers');

type Parent = Record<string, unknown> & { [WERE_NUMBERS]?: Map<string, string> };

/** A number with too many digits for a `number`. Logs see them as a string. */
export class LongNumber {
  constructor(private readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return this.digits;
  }
}

/** Whether `parseExactJson` made this field's string from a number. A copy of the parent forgets it. */
export function wasNumber(parent: object, key: string | number): boolean {
  const literal = (parent as Parent)[WERE_NUMBERS]?.get(String(key));
  return literal !== undefined && literal === (parent as Parent)[key];
}

/** Turns the fields that were numbers, or some of them, into `LongNumber`s, before a copy forgets. */
export function keepLongNumbers<Value>(parent: Value, isWanted?: (key: string) => boolean): Value {
  if (typeof parent !== 'object' || parent === null) return parent;
  const numbers = (parent as Parent)[WERE_NUMBERS];
  if (!numbers) return parent;
  const copy = (Array.isArray(parent) ? [...(parent as unknown[])] : { ...parent }) as Parent;
  for (const [key, digits] of numbers)
    if (copy[key] === digits && (isWanted?.(key) ?? true)) copy[key] = new LongNumber(digits);
  return copy as Value;
}

/** The way back, in place: a new parent's `LongNumber`s become what `parseExactJson` gives. */
export function longNumbersAsStrings<Value extends object>(parent: Value): Value {
  const numbers = new Map<string, string>();
  for (const [key, item] of Object.entries(parent))
    if (item instanceof LongNumber) numbers.set(key, ((parent as Parent)[key] = String(item)));
  remember(parent, numbers);
  return parent;
}

/** `JSON.stringify`, except that what `parseExactJson` read as a number is written as one again. */
export function stringifyExactJson(value: unknown): string {
  // First, since it refuses a cycle.
  const text = JSON.stringify(value);
  return remembersAny(value) ? stringifyWithDigits(value, wasNumber) : text;
}

/** `JSON.stringify`, except that each item that `isLong` picks is written as a bare number. */
export function stringifyWithDigits(
  value: unknown,
  isLong: (parent: Record<string, unknown>, key: string, item: unknown) => boolean,
): string {
  // Node 20 has no JSON.rawJSON, so digits pass through as strings with a mark that nobody can guess.
  const mark = crypto.randomUUID();
  const text = JSON.stringify(value, function (this: Parent, key, item: unknown) {
    return isLong(this, key, item) ? mark + String(item) : item;
  });
  return text.includes(mark) ? text.replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1') : text;
}

/** Notes each string of `exact` that is a number in `rounded`, which has the same shape. */
export function rememberNumbers(exact: unknown, rounded: unknown): void {
  const pairs = [[exact, rounded] as [Parent | null, Parent]];
  for (let pair; (pair = pairs.pop());) {
    const [parent, twin] = pair;
    if (typeof parent !== 'object' || parent === null) continue;
    const numbers = new Map<string, string>();
    for (const [key, item] of Object.entries(parent)) {
      if (typeof item === 'object') pairs.push([item as Parent | null, twin[key] as Parent]);
      else if (typeof item === 'string' && typeof twin[key] === 'number') numbers.set(key, item);
    }
    remember(parent, numbers);
  }
}

function remember(parent: object, numbers: Map<string, string>): void {
  if (numbers.size > 0) Object.defineProperty(parent, WERE_NUMBERS, { value: numbers });
}

function remembersAny(value: unknown): boolean {
  const parents = [value];
  while (parents.length > 0) {
    const parent = parents.pop() as Parent | null;
    if (typeof parent !== 'object' || parent === null) continue;
    if (parent[WERE_NUMBERS]) return true;
    if (typeof parent.toJSON === 'function' || ArrayBuffer.isView(parent)) continue;
    for (const item of Object.values(parent)) if (typeof item === 'object') parents.push(item);
  }
  return false;
}
