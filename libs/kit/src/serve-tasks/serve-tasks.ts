import { parentPort } from 'node:worker_threads';
import type { Reply, TaskMessage, Tasks } from './protocol.js';

/** The worker's side of a `WorkerPool`. Tasks run one after another. */
export function serveTasks(tasks: Tasks): void {
  let last = Promise.resolve();
  parentPort?.on('message', ({ task, request, notice }: TaskMessage) => {
    last = last.then(async () => {
      let reply: Reply;
      try {
        reply = { result: await tasks[task]?.(request as never) };
      } catch (thrown) {
        reply = replyFor(thrown);
      }
      if (!notice) parentPort?.postMessage(reply);
    });
  });
}

// Told by its shape, so that a user's engine can throw a SkillError too.
function replyFor(thrown: unknown): Reply {
  if (thrown instanceof Error && 'code' in thrown && 'hint' in thrown) {
    const { code, message, hint } = thrown as Error & { code: string; hint?: string };
    return { fault: { code, message, hint } };
  }
  return { thrown, trapped: thrown instanceof Error && thrown.name === 'RuntimeError' };
}
