import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const HANDLES = new Set([
  'TCPWRAP',
  'TCPSERVERWRAP',
  'PIPEWRAP',
  'PIPESERVERWRAP',
  'UDPWRAP',
  'PROCESSWRAP',
  'WORKER',
  'FSEVENTWRAP',
  'STATWATCHER',
  'Timeout',
]);

interface Handle {
  readonly type: string;
  readonly resource: { hasRef?: () => boolean | undefined };
}

/** Follows the sockets, processes, workers and timers that one piece of work opens. */
export class OpenHandles {
  private readonly scope = new AsyncLocalStorage<true>();
  private readonly handles = new Map<number, Handle>();
  private readonly hook = createHook({
    init: (id, type, _trigger, resource) => {
      if (HANDLES.has(type) && this.scope.getStore()) this.handles.set(id, { type, resource });
    },
    destroy: (id) => this.handles.delete(id),
  }).enable();

  track<Result>(work: () => Result): Result {
    return this.scope.run(true, work);
  }

  /** What still keeps the process alive. */
  holdingProcess(waitMs: number): Promise<string[]> {
    return this.remaining(waitMs, ({ resource }) => resource.hasRef?.() === true);
  }

  /** What is still open. A timer that holds nothing alive, as libraries share, does not count. */
  stillOpen(waitMs: number): Promise<string[]> {
    return this.remaining(
      waitMs,
      ({ type, resource }) => type !== 'Timeout' || resource.hasRef?.() === true,
    );
  }

  stop(): void {
    this.hook.disable();
    this.scope.disable();
  }

  // Handles close a few turns of the event loop after they are told to.
  private async remaining(waitMs: number, counts: (handle: Handle) => boolean): Promise<string[]> {
    const giveUpAt = Date.now() + waitMs;
    for (;;) {
      const types = [...this.handles.values()].filter(counts).map(({ type }) => type);
      if (types.length === 0 || Date.now() > giveUpAt) return types;
      await sleep(10);
    }
  }
}
