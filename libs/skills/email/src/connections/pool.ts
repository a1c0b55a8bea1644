import { isSkillError, SkillError, type SkillContext } from '@agent-skills/contracts';

export interface Connection {
  readonly alive: boolean;
  open(): Promise<void>;
  /** Whether it keeps the process running. */
  hold(held: boolean): void;
  /** Ends it at once, which fails whatever it is doing. */
  destroy(): void;
  /** Takes leave of the server, without waiting for it. */
  end(): void;
}

export type Cancellable = Pick<SkillContext, 'onAbort'>;

// Well under the minutes after which servers and NAT routers forget a connection.
const IDLE_MS = 30_000;

/** Lends connections to one call at a time, in the order of asking. */
export class Pool<Held extends Connection> {
  private readonly idle: Held[] = [];
  private readonly waiting = new Set<() => void>();
  private readonly running = new Set<Promise<unknown>>();
  /** Calls that hold a connection or are opening one. */
  private busy = 0;
  private limit: number;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly create: () => Promise<Held>,
    private readonly maxConnections: number,
  ) {
    this.limit = maxConnections;
  }

  /** An abort destroys the connection. `work` is told whether the connection has been used before. */
  async use<Result>(
    call: Cancellable,
    work: (connection: Held, reused: boolean) => Promise<Result>,
  ): Promise<Result> {
    const run = this.lend(call, work);
    this.running.add(run);
    try {
      return await run;
    } finally {
      this.running.delete(run);
    }
  }

  /** Lets the calls under way finish: cutting one short could leave its outcome unknown. */
  async close(): Promise<void> {
    await Promise.allSettled(this.running);
    this.dropIdle();
  }

  private async lend<Result>(
    call: Cancellable,
    work: (connection: Held, reused: boolean) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      await this.takeTurn(call);
      const reused = this.takeIdle();
      let connection = reused;
      let unsubscribe: (() => void) | undefined;
      try {
        const held = (connection ??= await this.create());
        unsubscribe = call.onAbort(() => held.destroy());
        if (!reused && !(await this.opens(held))) continue;
        return await work(held, reused !== undefined);
      } finally {
        unsubscribe?.();
        this.giveBack(connection);
      }
    }
  }

  /** False when the call should wait for another's connection, as servers limit their number. */
  private async opens(connection: Held): Promise<boolean> {
    try {
      await connection.open();
      return true;
    } catch (thrown) {
      connection.destroy();
      const others = this.busy - 1 + this.idle.length;
      if (others === 0 || !isTurnedAway(thrown)) throw thrown;
      this.limit = Math.min(this.limit, others);
      return false;
    }
  }

  private takeTurn(call: Cancellable): Promise<void> | undefined {
    if (this.busy < this.limit) {
      this.busy++;
      return undefined;
    }
    return new Promise((resolve, reject) => {
      const wake = () => {
        unsubscribe();
        resolve();
      };
      this.waiting.add(wake);
      const unsubscribe = call.onAbort((reason) => {
        this.waiting.delete(wake);
        reject(reason);
      });
    });
  }

  private takeIdle(): Held | undefined {
    let connection = this.idle.pop();
    while (connection && !connection.alive) connection = this.idle.pop();
    connection?.hold(true);
    return connection;
  }

  private giveBack(connection: Held | undefined): void {
    if (connection?.alive) {
      connection.hold(false);
      this.idle.push(connection);
    }
    this.busy--;
    for (const wake of this.waiting) {
      if (this.busy >= this.limit) break;
      this.waiting.delete(wake);
      this.busy++;
      wake();
    }
    if (this.busy === 0 && this.idle.length === 0) this.limit = this.maxConnections;
    this.idleTimer =
      this.idleTimer?.refresh() ?? setTimeout(() => this.dropIdle(), IDLE_MS).unref();
  }

  private dropIdle(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = undefined;
    for (const connection of this.idle.splice(0)) connection.end();
    if (this.busy === 0) this.limit = this.maxConnections;
  }
}

/** The server is there, but has no room for one more connection just now. */
export class TurnedAway extends SkillError {
  readonly turnedAway = true;
}

function isTurnedAway(thrown: unknown): boolean {
  return isSkillError(thrown) && 'turnedAway' in thrown;
}
