import { SkillError, type SkillContext } from '@agent-skills/contracts';

const IDLE_MS = 60_000;
const MOST_WAITING = 10_000;

export interface Poolable {
  readonly usable: boolean;
  close(): Promise<void>;
}

export type OnAbort = SkillContext['onAbort'];

export interface PoolOptions<Member> {
  readonly open: (signal: AbortSignal) => Promise<Member>;
  readonly size: number;
  /** For members that are costly to open: grow only after this long in which none came free. */
  readonly patienceMs?: number;
}

interface Waiter<Member> {
  resolve(member: Member): void;
  reject(reason: unknown): void;
}

/** Lends members in order of arrival. An abort ends the wait, or closes the member at work. */
export class Pool<Member extends Poolable> {
  private readonly members = new Set<Member>();
  private readonly waiting = new Set<Waiter<Member>>();
  private readonly opening = new Set<AbortController>();
  private readonly unsettled = new Set<Promise<void>>();
  private idle: { member: Member; since: number }[] = [];
  private sweeper: NodeJS.Timeout | undefined;
  private patience: NodeJS.Timeout | undefined;

  constructor(private readonly options: PoolOptions<Member>) {}

  async use<Result>(onAbort: OnAbort, work: (member: Member) => Promise<Result>): Promise<Result> {
    const member = this.takeIdle() ?? (await this.wait(onAbort));
    let abortReason: SkillError | undefined;
    const stopWatching = onAbort((reason) => {
      abortReason = reason;
      this.discard(member);
    });
    try {
      if (abortReason) throw abortReason;
      return await work(member);
    } catch (thrown) {
      throw abortReason ?? (this.members.has(member) ? thrown : closedError());
    } finally {
      stopWatching();
      this.release(member);
    }
  }

  /** Ends every wait and every member. The next `use` starts afresh. */
  async close(): Promise<void> {
    clearTimeout(this.sweeper);
    clearTimeout(this.patience);
    this.sweeper = this.patience = undefined;
    this.failWaiting(closedError());
    for (const controller of this.opening) controller.abort();
    this.idle = [];
    for (const member of this.members) this.discard(member);
    await Promise.all(this.unsettled);
  }

  private takeIdle(): Member | undefined {
    for (let entry; (entry = this.idle.pop());) {
      if (entry.member.usable) return entry.member;
      this.discard(entry.member);
    }
    return undefined;
  }

  private wait(onAbort: OnAbort): Promise<Member> {
    if (this.waiting.size >= MOST_WAITING)
      throw new SkillError(
        'OVERLOADED',
        `${MOST_WAITING} queries are already waiting for this database.`,
      );
    let stopWatching: (() => void) | undefined;
    return new Promise<Member>((resolve, reject) => {
      const waiter = { resolve, reject };
      this.waiting.add(waiter);
      stopWatching = onAbort((reason) => {
        this.waiting.delete(waiter);
        reject(reason);
      });
      this.grow();
    }).finally(stopWatching);
  }

  private release(member: Member): void {
    if (!this.members.has(member)) return;
    if (!member.usable) {
      this.discard(member);
      return;
    }
    this.patience?.refresh();
    const [waiter] = this.waiting;
    if (waiter) {
      this.waiting.delete(waiter);
      waiter.resolve(member);
    } else {
      this.idle.push({ member, since: performance.now() });
      this.sweeper ??= setInterval(() => this.sweep(), IDLE_MS / 2).unref();
    }
  }

  private discard(member: Member): void {
    if (this.members.delete(member)) this.track(member.close());
    this.grow();
  }

  private get shouldGrow(): boolean {
    return (
      this.waiting.size > this.opening.size &&
      this.members.size + this.opening.size < this.options.size
    );
  }

  private grow(): void {
    const { patienceMs } = this.options;
    if (!this.shouldGrow) return;
    if (patienceMs === undefined || this.members.size + this.opening.size === 0) {
      this.track(this.open());
    } else if (this.opening.size === 0) {
      this.patience ??= setTimeout(() => {
        this.patience = undefined;
        if (this.shouldGrow) this.track(this.open());
      }, patienceMs).unref();
    }
  }

  private async open(): Promise<void> {
    const controller = new AbortController();
    this.opening.add(controller);
    try {
      const member = await this.options
        .open(controller.signal)
        .finally(() => this.opening.delete(controller));
      if (controller.signal.aborted) {
        await member.close();
      } else {
        this.members.add(member);
        this.release(member);
      }
    } catch (thrown) {
      // A server that has no room for one more can still serve the queue on those it has.
      if (!controller.signal.aborted) {
        if (this.members.size + this.opening.size === 0) this.failWaiting(thrown);
        return;
      }
    }
    this.grow();
  }

  private failWaiting(reason: unknown): void {
    for (const waiter of this.waiting) waiter.reject(reason);
    this.waiting.clear();
  }

  private sweep(): void {
    const oldest = performance.now() - IDLE_MS;
    const stale = this.idle.filter(({ since }) => since < oldest);
    this.idle = this.idle.slice(stale.length);
    for (const { member } of stale) this.discard(member);
    if (this.idle.length > 0) return;
    clearInterval(this.sweeper);
    this.sweeper = undefined;
  }

  private track(work: Promise<void>): void {
    this.unsettled.add(work);
    void work.finally(() => this.unsettled.delete(work));
  }
}

function closedError(): SkillError {
  return new SkillError('ABORTED', 'The database connections were closed during the call.');
}
