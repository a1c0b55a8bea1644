import { isUint8Array } from 'node:util/types';
import { isSecretKey } from '@agent-skills/contracts';

/**
 * A copy of an input as JSON that an approver, or a store, may see. Secrets are found by their key
 * alone: blanking their text elsewhere too would let a caller hide any part of its input.
 */
export function withoutSecrets(input: unknown): unknown {
  const json = JSON.stringify(input, shown) as string | undefined;
  return json === undefined ? undefined : JSON.parse(json);
}

function shown(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (isUint8Array(original)) return `(${original.length} bytes)`;
  if (typeof value === 'bigint') return value.toString();
  return typeof value === 'string' && isSecretKey(key) ? '[redacted]' : value;
}
