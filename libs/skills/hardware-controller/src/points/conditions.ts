import type { Condition, Point, Value } from './point.js';
import { asDecimal, sameValue } from './scaling.js';

type Bounds = Pick<Condition, 'min' | 'max'>;

export function isWithin(value: Value, { min, max }: Bounds): boolean {
  if (min === undefined && max === undefined) return true;
  const number = asDecimal(value);
  if (!number) return false;
  return (min === undefined || number.gte(min)) && (max === undefined || number.lte(max));
}

export function holds(condition: Condition, point: Point, value: Value): boolean {
  const { equals } = condition;
  return (equals === undefined || sameValue(point, value, equals)) && isWithin(value, condition);
}

/** Such as "from 20 to 250" or "false". */
export function inWords({ equals, min, max }: Omit<Condition, 'point'>): string {
  if (equals !== undefined) return JSON.stringify(equals);
  if (min === undefined) return `at most ${String(max)}`;
  return max === undefined ? `at least ${min}` : `from ${min} to ${max}`;
}
