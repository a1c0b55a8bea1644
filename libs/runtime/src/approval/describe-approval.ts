import { isUint8Array } from 'node:util/types';
import type { ApprovalRequest } from './approver.js';

const LONGEST_TEXT = 4000;

/** The question as text for a person. Nothing in the input can hide, reorder or colour it. */
export function describeApproval({
  skillId,
  effect,
  target,
  input,
}: Omit<ApprovalRequest, 'signal'>): string {
  const where = target === undefined ? '' : ` on ${JSON.stringify(target)}`;
  const text = `Allow ${skillId}${where}? Its effect is "${effect}", and its input is:\n${JSON.stringify(input, shorten, 2)}`;
  return text.replace(
    /(?!\n)[\p{Cc}\p{Cf}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16) ?? ''}}`,
  );
}

function shorten(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (isUint8Array(original)) return `(${original.length} bytes)`;
  if (typeof value === 'bigint') return value.toString();
  if (typeof value !== 'string' || value.length <= LONGEST_TEXT) return value;
  return `${value.slice(0, LONGEST_TEXT)}… (${value.length - LONGEST_TEXT} more characters are not shown)`;
}
