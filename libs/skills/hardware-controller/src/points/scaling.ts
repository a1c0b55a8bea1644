import { SkillError } from '@agent-skills/contracts';
import SharedBig from 'big.js';
import { deviceError } from '../errors.js';
import {
  bitsOf,
  DECIMAL,
  isIntegerType,
  isNumeric,
  type IntegerType,
  type Point,
  type Raw,
  type Value,
} from './point.js';

/** Decimal arithmetic, since 217 × 0.1 is not 21.7 in floats. Its settings are ours alone. */
export const Big = SharedBig();
Big.DP = 60;

const MILLION = 1e6;

export function asDecimal(value: Raw): SharedBig | undefined {
  const text = String(value);
  return DECIMAL.test(text) ? new Big(text) : undefined;
}

/** The shortest decimal that names the same float32: 123.456, not 123.45600128173828. */
export function shortestFloat32(float: number): number {
  const exact = Math.fround(float);
  for (let digits = 6; digits <= 9; digits++) {
    const short = Number(exact.toPrecision(digits));
    if (Math.fround(short) === exact) return short;
  }
  return exact;
}

/** What the device holds, in engineering units. */
export function toValue({ name, scale = 1, offset = 0 }: Point, raw: Raw): Value | SkillError {
  if (typeof raw === 'boolean' || typeof raw === 'string') return raw;
  if (typeof raw === 'number') {
    if (!Number.isFinite(raw)) return deviceError(`The device reports ${raw} for ${name}.`);
    if (scale === 1 && offset === 0) return raw + 0;
    const scaled = scaleInteger(raw, scale, offset);
    if (scaled !== undefined) return scaled;
  }
  const exact = new Big(String(raw)).times(scale).plus(offset);
  const near = Number(exact.toString()) + 0;
  const isLarge = Math.abs(near) > Number.MAX_SAFE_INTEGER;
  return typeof raw === 'bigint' && (isLarge || !exact.eq(near)) ? exact.toFixed() : near;
}

/**
 * The usual case without decimal arithmetic, which takes far longer than the read. Whole millionths
 * are exact in a double, and one division then rounds as the decimal would.
 */
function scaleInteger(raw: number, scale: number, offset: number): number | undefined {
  const [step, start] = [Math.round(scale * MILLION), Math.round(offset * MILLION)];
  const isExact =
    Number.isInteger(raw) &&
    step / MILLION === scale &&
    start / MILLION === offset &&
    (Math.abs(raw) + 1) * Math.abs(step) + Math.abs(start) < 1e15;
  return isExact ? (raw * step + start) / MILLION + 0 : undefined;
}

/** Refuses a value of the wrong kind. Models often quote numbers, so digits count as a number. */
export function checkKind({ name, type }: Point, value: Value): void {
  const fits = isNumeric(type) ? asDecimal(value) !== undefined : typeof value === type;
  if (fits) return;
  const kind = isNumeric(type) ? 'a number' : type === 'boolean' ? 'true or false' : 'a string';
  throw new SkillError(
    'INPUT_VALIDATION_FAILED',
    `${name} takes ${kind}, not ${JSON.stringify(value).slice(0, 80)}.`,
  );
}

/** What to send so that the point reads as exactly this value. It never rounds. */
export function toRaw(point: Point, value: Value): Raw {
  const { type, scale = 1, offset = 0 } = point;
  checkKind(point, value);
  if (typeof value === 'boolean' || type === 'string') return value;
  const wanted = new Big(value);
  const unscaled = wanted.minus(offset);
  const exact = scale === 1 ? unscaled : unscaled.div(scale);
  if (isIntegerType(type)) return toInteger(point, type, value, exact);

  const double = Number(exact.toString());
  const raw = type === 'float32' ? shortestFloat32(double) : double;
  if (!Number.isFinite(raw)) throw cannotHold(point, value, `It is too large for a ${type}.`);
  const shown = toValue(point, raw) as number;
  if (wanted.eq(shown) || (exact.eq(double) && Math.fround(double) === double)) return raw;
  throw cannotHold(point, value, `The nearest value that it can hold is ${shown}.`);
}

function toInteger(point: Point, type: IntegerType, value: Value, exact: SharedBig): bigint {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw cannotHold(point, value, 'A number this large has lost digits: send it as a string.');
  const shown = (raws: bigint[]) =>
    raws.map((raw) => toValue(point, raw) as Value).sort((a, b) => Number(a) - Number(b));
  const size = 1n << BigInt(bitsOf(type));
  const [lowest, highest] = type.startsWith('u') ? [0n, size - 1n] : [-size / 2n, size / 2n - 1n];
  if (exact.lt(String(lowest)) || exact.gt(String(highest)))
    throw cannotHold(point, value, `It holds ${shown([lowest, highest]).join(' to ')}.`);
  const raw = BigInt(exact.round(0, Big.roundDown).toFixed());
  const held = new Big(String(raw)).times(point.scale ?? 1).plus(point.offset ?? 0);
  if (held.eq(value as number | string)) return raw;
  const neighbours = shown([raw, raw + BigInt(exact.s)]);
  throw cannotHold(point, value, `The nearest values are ${neighbours.join(' and ')}.`);
}

function cannotHold({ name }: Point, value: Value, hint: string): SkillError {
  return new SkillError('VALUE_OUT_OF_RANGE', `${name} cannot hold ${String(value)} exactly.`, {
    hint,
  });
}

/** Equality that knows that 5, "5" and "5.0" are one number, except on a text point. */
export function sameValue({ type }: Point, a: Value, b: Value): boolean {
  if (a === b) return true;
  const [left, right] = [asDecimal(a), asDecimal(b)];
  return type !== 'string' && left !== undefined && right !== undefined && left.eq(right);
}
