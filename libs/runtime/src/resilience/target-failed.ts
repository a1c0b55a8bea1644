import type { ResultError, SkillCall } from '@agent-skills/contracts';

/** Whether a failure speaks against the skill's target, rather than against the call or its caller. */
export function targetFailed(call: SkillCall, error: ResultError): boolean {
  const { skill, options, committed } = call;
  const deadlineWasFair = (options.timeoutMs ?? Infinity) >= skill.timeoutMs;
  switch (error.code) {
    case 'TIMEOUT':
      return deadlineWasFair;
    case 'OUTCOME_UNKNOWN':
      return !options.signal?.aborted && (deadlineWasFair || performance.now() < call.deadline - 2);
    case 'INTERNAL_ERROR':
      return true;
    case 'RATE_LIMIT_EXCEEDED':
    case 'OVERLOADED':
    case 'INSUFFICIENT_MEMORY':
      return false;
    default:
      // After the commit point nothing is retryable, so the declaration has to tell.
      return committed ? (skill.errors[error.code]?.retryable ?? false) : error.retryable;
  }
}
