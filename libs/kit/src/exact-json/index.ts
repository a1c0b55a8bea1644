import type { JsonValue } from '@agent-skills/contracts';

// A double holds every number of up to 15 digits whose exponent has up to two. V8 skips ahead only
// when the pattern's start is spelt out.
const MANY_DIGITS = new RegExp(`${'[\\d.]'.repeat(8)}[\\d.]{8}`);
const LARGE_EXPONENT = /\d[eE][+-]?\d\d\d/;
// Registered, since the reader and the writer of a value may be in two copies of this package.
const WERE_NUMBERS = Symbol.for('agent-skills.wereNumbers');
const NUMBER_PARTS = /^-?(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i;

type Parent = Record<string, unknown> & { [WERE_NUMBERS]?: Map<string, string> };

/**
 * `JSON.parse`, except that a number that would lose a digit becomes a string, spelt as it came.
 * So does every integer beyond `Number.MAX_SAFE_INTEGER`. Bad JSON throws the same `SyntaxError`.
 *
 * @example
 * parseExactJson('[1.5, 9007199254740993]'); // [1.5, '9007199254740993']
 */
export function parseExactJson(text: string): JsonValue {
  // First as it is, since quoting a number can turn bad JSON into good.
  const parsed = JSON.parse(text) as JsonValue;
  if (!mayBeInexact(text)) return parsed;
  const quoted = quoteInexactNumbers(text);
  if (quoted.length === text.length) return parsed;
  const exact = JSON.parse(quoted) as JsonValue;
  rememberNumbers(exact, parsed);
  return exact;
}

/** Whether `parseExactJson` made this field's string from a number. A copy of the parent forgets it. */
export function wasNumber(parent: object, key: string): boolean {
  const literal = (parent as Parent)[WERE_NUMBERS]?.get(key);
  return literal !== undefined && literal === (parent as Parent)[key];
}

/** A number with too many digits for a `number`. Hashes and logs see them as a string. */
export class LongNumber {
  constructor(private readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return this.digits;
  }
}

/** For `z.preprocess`: turns the fields that were numbers into `LongNumber`s, before a copy forgets. */
export function keepLongNumbers<Value>(parent: Value): Value {
  if (typeof parent !== 'object' || parent === null) return parent;
  const keys = Object.keys(parent).filter((key) => wasNumber(parent, key));
  if (keys.length === 0) return parent;
  const copy = (Array.isArray(parent) ? [...(parent as unknown[])] : { ...parent }) as Record<
    string,
    unknown
  >;
  for (const key of keys) copy[key] = new LongNumber(String(copy[key]));
  return copy as Value;
}

/** `JSON.stringify`, except that what `parseExactJson` read as a number is written as one again. */
export function stringifyExactJson(value: unknown): string {
  const text = JSON.stringify(value);
  if (!mayBeInexact(text)) return text;
  // Node 20 has no JSON.rawJSON, so digits pass through as strings with a mark that nobody can guess.
  const mark = crypto.randomUUID();
  return JSON.stringify(value, function (this: object, key, item: unknown) {
    return wasNumber(this, key) ? mark + String(item) : item;
  }).replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1');
}

/** A JSON number literal as a number, or as itself when a number would lose a digit. */
export function exactNumber(literal: string): number | string {
  const value = Number(literal);
  if (!mayBeInexact(literal) || (Number.isSafeInteger(value) && String(value) === literal))
    return value;
  if (/^-?\d+$/.test(literal) || !Number.isFinite(value)) return literal;
  return canonical(String(value)) === canonical(literal) ? value : literal;
}

/** False only if no number in the text has too many digits, or too large an exponent. */
export function mayBeInexact(text: string): boolean {
  return MANY_DIGITS.test(text) || LARGE_EXPONENT.test(text);
}

function rememberNumbers(exact: unknown, rounded: unknown): void {
  const pairs = [[exact, rounded] as [Parent | null, Parent]];
  for (let pair; (pair = pairs.pop());) {
    const [parent, twin] = pair;
    if (typeof parent !== 'object' || parent === null) continue;
    const numbers = new Map<string, string>();
    for (const [key, item] of Object.entries(parent)) {
      if (typeof item === 'object') pairs.push([item as Parent | null, twin[key] as Parent]);
      else if (typeof item === 'string' && typeof twin[key] === 'number') numbers.set(key, item);
    }
    if (numbers.size > 0) Object.defineProperty(parent, WERE_NUMBERS, { value: numbers });
  }
}

function quoteInexactNumbers(json: string): string {
  const quoteOrNumber = /"|-?\d[\d.eE+-]*/g;
  let quoted = '';
  let copied = 0;
  for (let match; (match = quoteOrNumber.exec(json));) {
    const [token] = match;
    if (token === '"') {
      quoteOrNumber.lastIndex = endOfString(json, match.index);
    } else if (typeof exactNumber(token) === 'string') {
      quoted += `${json.slice(copied, match.index)}"${token}"`;
      copied = quoteOrNumber.lastIndex;
    }
  }
  return quoted + json.slice(copied);
}

// A pattern for a whole string would overflow the matcher's stack on a very long one.
function endOfString(json: string, opening: number): number {
  let quote = opening;
  for (;;) {
    quote = json.indexOf('"', quote + 1);
    let before = quote - 1;
    while (json[before] === '\\') before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
}

/** The same text for every spelling of one magnitude. */
function canonical(literal: string): string {
  const [, whole = '', fraction = '', exponent = '0'] = NUMBER_PARTS.exec(literal) ?? [];
  const digits = (whole + fraction).replace(/^0+/, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  if (end === 0) return '0';
  return `${digits.slice(0, end)}e${Number(exponent) - fraction.length + digits.length - end}`;
}
