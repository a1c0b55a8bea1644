/** Runs work one piece at a time, in the order of asking. */
export class Lock {
  private last: Promise<unknown> = Promise.resolve();

  /** Work whose signal aborts while it waits is never started. */
  run<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(() => {
      signal.throwIfAborted();
      return work();
    });
    this.last = result.catch(() => undefined);
    return result;
  }
}
