import { silence } from '../errors.js';

/** For steps that must finish whatever the caller does. Each has a time limit of its own. */
export function neverAborted(): AbortSignal {
  return new AbortController().signal;
}

/**
 * Waits for an answer from `peer`. Its timer also keeps the process alive meanwhile, which lets
 * every connection be unreferenced.
 */
export function answerOf<Answer>(
  work: Promise<Answer>,
  { peer, timeoutMs, signal }: { peer: string; timeoutMs: number; signal?: AbortSignal },
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const release = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
    };
    const fail = (error: Error) => {
      release();
      reject(error);
    };
    const onAbort = () => fail(signal?.reason as Error);
    // An answer that arrived while this process was busy is read before the immediate runs.
    const timer = setTimeout(() => {
      setImmediate(fail, silence(peer, timeoutMs));
    }, timeoutMs);
    work.then((answer) => {
      release();
      resolve(answer);
    }, fail);
    if (signal?.aborted) onAbort();
    else signal?.addEventListener('abort', onAbort);
  });
}
