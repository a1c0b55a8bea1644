/** Runs a limited number of jobs at once. Calls, told apart by their signals, take turns. */
export class FairQueue {
  private readonly waiting = new Map<AbortSignal, (() => void)[]>();
  private free: number;

  constructor(slots: number) {
    this.free = slots;
  }

  async run<Result>(signal: AbortSignal, job: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    if (this.free > 0) this.free--;
    else await this.turnOf(signal);
    try {
      signal.throwIfAborted();
      return await job();
    } finally {
      this.passOn();
    }
  }

  private turnOf(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.waiting.delete(signal);
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', giveUp, { once: true });
      const line = this.waiting.get(signal) ?? [];
      this.waiting.set(signal, line);
      line.push(() => {
        signal.removeEventListener('abort', giveUp);
        resolve();
      });
    });
  }

  private passOn(): void {
    const [first] = this.waiting;
    if (!first) {
      this.free++;
      return;
    }
    const [signal, line] = first;
    line.shift()?.();
    // A map keeps the order of insertion, so this sends the call to the back.
    this.waiting.delete(signal);
    if (line.length > 0) this.waiting.set(signal, line);
  }
}
