import { findDeclaration } from './error-codes.js';
import type { SkillErrorOptions } from './skill-error.js';
import type { ResultError } from './skill-result.js';

/** The `error` of a failed result, with no key for what is absent. */
export function resultError<Code extends string>(
  code: Code,
  message: string,
  options: SkillErrorOptions = {},
): ResultError<Code> {
  const retryable = options.retryable ?? findDeclaration(code)?.retryable ?? false;
  const error: ResultError<Code> = { code, message, retryable };
  if (options.hint !== undefined) error.hint = options.hint;
  if (options.details !== undefined) error.details = options.details;
  if (options.retryAfterMs !== undefined) error.retryAfterMs = options.retryAfterMs;
  if (options.cause !== undefined) Object.defineProperty(error, 'cause', { value: options.cause });
  return error;
}
