import { SkillError } from '@agent-skills/contracts';
import type { Cancellable } from './pool.js';

/** Runs work that has no call's deadline over it, and cancels it after `limitMs`. */
export function within<Result>(
  limitMs: number,
  server: string,
  work: (call: Cancellable) => Promise<Result>,
): Promise<Result> {
  const listeners = new Set<(reason: SkillError) => void>();
  let reason: SkillError | undefined;
  const onAbort: Cancellable['onAbort'] = (listener) => {
    if (reason) listener(reason);
    else listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => {
      reason = new SkillError('TIMEOUT', `${server} did not answer within ${limitMs} ms.`);
      reject(reason);
      for (const listener of listeners) listener(reason);
    }, limitMs);
    work({ onAbort })
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
