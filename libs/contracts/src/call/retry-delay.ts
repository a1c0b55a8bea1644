import type { ResultError } from '../result/skill-result.js';
import { overrideRetry } from '../skill/settings.js';
import type { CallState } from './call-state.js';

/** How long to wait before the next attempt, or `undefined` when there is none. */
export function retryDelay(call: CallState, error: ResultError): number | undefined {
  const { attempts, baseDelayMs, maxDelayMs } = overrideRetry(call.skill.retry, call.options.retry);
  if (!(call.attempts < attempts)) return undefined;
  const ceiling = Math.min(maxDelayMs, baseDelayMs * 2 ** (call.attempts - 1));
  const delay = Math.max(error.retryAfterMs ?? 0, ceiling * (0.5 + Math.random() / 2));
  // The real error now tells the caller more than a timeout later.
  return delay < call.remainingMs ? delay : undefined;
}
