import { isNativeError } from 'node:util/types';
import { findDeclaration } from '../result/error-codes.js';
import { isSkillError, SkillError } from '../result/skill-error.js';
import type { SkillFailure } from '../result/skill-result.js';
import type { CallState } from './call-state.js';

// None of these says whether the write happened.
const INCONCLUSIVE = new Set(['TIMEOUT', 'ABORTED', 'INTERNAL_ERROR']);
const CHECK_FIRST = 'Check whether it took effect before you try again: a repeat may do it twice.';

export function timeoutError({ skill, timeoutMs }: CallState): SkillError {
  return new SkillError('TIMEOUT', `${skill.id} did not finish within ${timeoutMs} ms.`, {
    hint: 'Ask for less at once, or allow more time with timeoutMs.',
  });
}

export function abortError({ skill, options }: CallState): SkillError {
  return new SkillError('ABORTED', `${skill.id} was cancelled by its caller.`, {
    cause: options.signal?.reason,
  });
}

/** The result for anything thrown, by the rules of the commit point. */
export function failureFor(call: CallState, thrown: unknown): SkillFailure {
  const error = asDeclaredError(call, thrown);
  const declaration = findDeclaration(error.code, call.skill.errors);
  if ((error.applied ?? declaration?.applied) === false) call.committed = false;
  const { hint, details, retryAfterMs, cause } = error;
  if (error.code === 'OUTCOME_UNKNOWN') call.committed = true;
  if (call.committed && (error.code === 'OUTCOME_UNKNOWN' || INCONCLUSIVE.has(error.code))) {
    const own = error.code === 'OUTCOME_UNKNOWN' ? error : undefined;
    return call.fail(
      'OUTCOME_UNKNOWN',
      own?.message ?? `${error.message} It may already have taken effect.`,
      {
        hint: own?.hint ?? call.commitNote?.hint ?? CHECK_FIRST,
        details: own?.details ?? call.commitNote?.details,
        cause: cause ?? error,
      },
    );
  }
  const retryable = !call.committed && (error.retryable ?? declaration?.retryable);
  return call.fail(error.code, error.message, { hint, details, retryAfterMs, retryable, cause });
}

// An unexpected error's own message may hold anything, secrets too, so it stays in `cause`.
function asDeclaredError({ skill }: CallState, thrown: unknown): SkillError {
  const declared = isSkillError(thrown) && findDeclaration(thrown.code, skill.errors);
  if (declared) return thrown;
  return new SkillError('INTERNAL_ERROR', `${skill.id} failed unexpectedly (${kindOf(thrown)}).`, {
    hint: 'This is a fault in the skill, not in the input. In code, error.cause holds what it threw.',
    cause: thrown,
  });
}

function kindOf(thrown: unknown): string {
  if (isSkillError(thrown)) return `the undeclared code ${thrown.code}`;
  if (!isNativeError(thrown))
    return `it threw ${thrown === null ? 'null' : `a value of type ${typeof thrown}`}`;
  const code = 'code' in thrown ? thrown.code : undefined;
  return typeof code === 'string' && /^[A-Z][A-Z0-9_]+$/.test(code)
    ? `${thrown.name} ${code}`
    : thrown.name;
}
