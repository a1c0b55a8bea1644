import { SkillError } from '@agent-skills/contracts';
import { DEFAULT_CALLER, type UsageStore } from '@agent-skills/runtime';
import type { QuotaState } from '../api.js';
import type { Awaitable } from '../awaitable.js';
import type { GatewayConfig } from '../config.js';
import { currentPeriod } from './period.js';

/** One caller's quota in one day or month. */
export class Allowance {
  private readonly key: string;

  constructor(
    readonly caller: string,
    private readonly quota: GatewayConfig['quotas'][string],
    private readonly store: UsageStore,
    readonly period = currentPeriod(quota.per),
  ) {
    this.key = `${period.name}:${caller}`;
  }

  /** Counts one call before it runs, so that calls at the same moment cannot pass the quota together. */
  take(): Awaitable<void> {
    const used = this.count(1);
    if (typeof used !== 'number') return used.then((total) => this.check(total));
    this.check(used);
  }

  /** For a call that did not run. If the store fails, the caller has lost one call, and no more. */
  giveBack(): void {
    Promise.resolve(this.count(-1)).catch(() => undefined);
  }

  async state(): Promise<QuotaState> {
    const { caller, quota, period } = this;
    return {
      caller,
      ...quota,
      used: Math.min(quota.max, await this.count(0)),
      resetsAt: period.endsAt,
    };
  }

  private count(amount: number): Awaitable<number> {
    return this.store.count(this.key, amount, this.period.endsAt);
  }

  private check(used: number): void {
    const { caller, quota, period } = this;
    if (used <= quota.max) return;
    this.giveBack();
    throw new SkillError(
      'RATE_LIMIT_EXCEEDED',
      `The caller "${caller}" has used its quota of ${quota.max} calls a ${quota.per}.`,
      {
        hint: `Nothing was done. The quota starts again at ${new Date(period.endsAt).toISOString()}.`,
        retryAfterMs: period.endsAt - Date.now(),
        details: { quota },
      },
    );
  }
}

export class Quotas {
  private readonly current = new Map<string, Allowance>();

  constructor(
    private readonly quotas: GatewayConfig['quotas'],
    private readonly store: UsageStore,
  ) {}

  /** Undefined for a caller with no quota. */
  of(caller = DEFAULT_CALLER): Allowance | undefined {
    const quota = Object.hasOwn(this.quotas, caller) ? this.quotas[caller] : undefined;
    if (!quota) return undefined;
    let allowance = this.current.get(caller);
    if (allowance?.period !== currentPeriod(quota.per))
      this.current.set(caller, (allowance = new Allowance(caller, quota, this.store)));
    return allowance;
  }

  /** Of one caller, or of all. */
  states(caller: string | undefined): Promise<QuotaState[]> {
    const callers = caller === undefined ? Object.keys(this.quotas) : [caller];
    return Promise.all(callers.flatMap((name) => this.of(name)?.state() ?? []));
  }
}
