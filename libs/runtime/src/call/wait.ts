import { performance } from 'node:perf_hooks';
import { SkillError, unwatchSignal, watchSignal, type SkillCall } from '@agent-skills/contracts';

export type Awaitable<Value> = Value | Promise<Value>;

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function remainingMs(call: SkillCall): number {
  return Math.max(0, call.deadline - performance.now());
}

/** Waits for `work` at most `ms`, then gives `late()`. It rejects as soon as the caller cancels. */
export function waitUpTo<Value>(
  signal: AbortSignal | undefined,
  ms: number,
  work: Awaitable<Value>,
  late: () => Value,
): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  let onAbort: (() => void) | undefined;
  const stopped = new Promise<void>((resolve, reject) => {
    onAbort = () => {
      reject(
        new SkillError('ABORTED', 'The call was cancelled while it waited.', {
          cause: signal?.reason,
        }),
      );
    };
    if (signal?.aborted) onAbort();
    else if (signal) watchSignal(signal, onAbort);
    timer = setTimeout(resolve, Math.min(Math.ceil(ms), LONGEST_TIMER_MS));
  });
  return Promise.race([work, stopped.then(late)]).finally(() => {
    clearTimeout(timer);
    if (signal && onAbort) unwatchSignal(signal, onAbort);
  });
}

/** Waits within the call's own deadline. */
export function waitWithin<Value>(
  call: SkillCall,
  work: Awaitable<Value>,
  what: string,
): Promise<Value> {
  return waitUpTo(call.options.signal, remainingMs(call), work, () => {
    throw new SkillError('TIMEOUT', `${call.skill.id} reached its deadline waiting for ${what}.`);
  });
}

export function pause(signal: AbortSignal | undefined, ms: number): Promise<void> {
  return waitUpTo<undefined>(signal, ms, new Promise(() => undefined), () => undefined);
}
