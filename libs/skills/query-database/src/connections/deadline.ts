import { SkillError, type SkillContext } from '@agent-skills/contracts';

/** The part of a call that bounds its queries in time. */
export type Deadline = Pick<SkillContext, 'onAbort' | 'remainingMs'>;

/** Runs work under a deadline of its own, which also ends with the parent's. */
export async function within<Result>(
  ms: number,
  work: (deadline: Deadline) => Promise<Result>,
  parent?: Deadline,
): Promise<Result> {
  const listeners = new Set<(reason: SkillError) => void>();
  let endedWith: SkillError | undefined;
  const end = (reason: SkillError) => {
    endedWith = reason;
    for (const listener of listeners) listener(reason);
  };
  const timer = setTimeout(
    () => end(new SkillError('TIMEOUT', `The database did not answer within ${ms} ms.`)),
    ms,
  );
  const leaveParent = parent?.onAbort(end);
  try {
    return await work({
      remainingMs: parent?.remainingMs ?? ms,
      onAbort(listener) {
        if (endedWith) listener(endedWith);
        else listeners.add(listener);
        return () => listeners.delete(listener);
      },
    });
  } finally {
    clearTimeout(timer);
    leaveParent?.();
  }
}
