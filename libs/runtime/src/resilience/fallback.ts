import type { Middleware, ResultError, SkillCall } from '@agent-skills/contracts';
import { scopeOf } from '../call/call-scope.js';
import { remainingMs } from '../call/wait.js';
import type { Policies } from '../policies.js';

const BROKEN = new Set(['INTERNAL_ERROR', 'OUTPUT_VALIDATION_FAILED']);

/** Gives the same input to another skill, when the first is unavailable and surely did nothing. */
export function fallback(fallbacks: Policies['fallbacks']): Middleware {
  const standIns = new Map(Object.entries(fallbacks));
  return (call, next) => {
    const standIn = standIns.get(call.skill.id);
    if (standIn === undefined) return next();
    return next().then(async (result) => {
      const scope = scopeOf(call);
      // A deadline that the caller set covers both. Otherwise each skill has its own.
      const timeoutMs = scope.timeoutMs === undefined ? undefined : Math.floor(remainingMs(call));
      if (result.success || !isUnavailable(call, result.error) || timeoutMs === 0) return result;
      const { signal, retry, onProgress } = scope;
      const context = {
        ...scope.inherited,
        requestId: call.requestId,
        signal,
        timeoutMs,
        retry,
        onProgress,
      };
      const second = await scope.host.dispatch(standIn, scope.rawInput, context, {
        scope,
        body: undefined,
      });
      // If the stand-in was not even started, the first failure is the one to act on.
      if (!second.success && second.metadata.attempts === 0) return result;
      scope.ownResult = result;
      return second;
    });
  };
}

function isUnavailable({ committed }: SkillCall, { code, retryable }: ResultError): boolean {
  return !committed && (retryable || BROKEN.has(code));
}
