import type { SkillError } from '@agent-skills/contracts';
import { deviceError } from '../errors.js';
import { DECIMAL, isNumeric, type Point, type Raw } from './point.js';

const BOOLEANS = new Map([
  ...['true', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'off', '0'].map((word) => [word, false] as const),
]);

/** A value that arrives as text. Without a declared type, it is what it looks like. */
export function parseRaw({ name, type }: Point, given: string): Raw | SkillError {
  if (type === 'string') return given;
  const text = given.trim();
  if (type === 'boolean' || (type === undefined && /^(?:true|false)$/i.test(text))) {
    const flag = BOOLEANS.get(text.toLowerCase());
    if (flag !== undefined) return flag;
  } else if (DECIMAL.test(text)) {
    return /^-?\d+$/.test(text) && !type?.startsWith('float') ? BigInt(text) : Number(text);
  }
  if (type === undefined) return text;
  const kind = isNumeric(type) ? 'number' : type;
  return deviceError(`${name} is ${JSON.stringify(text.slice(0, 80))}, which is no ${kind}.`);
}
