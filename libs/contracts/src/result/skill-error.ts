import { isNativeError } from 'node:util/types';

// A registered symbol is the same in every installed copy of this package; a class is not.
const marker = Symbol.for('agent-skills.SkillError');

export interface SkillErrorOptions {
  /** What the caller can do about it. */
  readonly hint?: string;
  /** Plain JSON for programs. */
  readonly details?: unknown;
  readonly retryAfterMs?: number;
  /** Stays in this process. */
  readonly cause?: unknown;
  /** Overrides the declaration, for a code that is only sometimes worth retrying. */
  readonly retryable?: boolean;
  /** Promises that nothing was changed, which lets a write be retried after its commit point. */
  readonly applied?: false;
  /**
   * It may have taken effect, but a further attempt in this same call is harmless, as when each
   * sends the same idempotency key. If none gets an answer, the outcome stays unknown.
   */
  readonly repeatable?: boolean;
}

/** A failure that a skill means to report. In a body, make it with `context.error`. */
export class SkillError<Code extends string = string> extends Error {
  override readonly name = 'SkillError';
  readonly code: Code;
  readonly hint: string | undefined;
  readonly details: unknown;
  readonly retryAfterMs: number | undefined;
  readonly retryable: boolean | undefined;
  readonly applied: false | undefined;
  readonly repeatable: boolean | undefined;

  constructor(code: Code, message: string, options: SkillErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
    this.details = options.details;
    this.retryAfterMs = options.retryAfterMs;
    this.retryable = options.retryable;
    this.applied = options.applied;
    this.repeatable = options.repeatable;
  }
}

Object.defineProperty(SkillError.prototype, marker, { value: true });

/** Use this instead of `instanceof`: it also knows errors from another copy of this package. */
export function isSkillError(value: unknown): value is SkillError {
  return isNativeError(value) && marker in value;
}
