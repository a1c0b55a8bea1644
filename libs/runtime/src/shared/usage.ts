import type { Awaitable } from '../call/wait.js';

/** What one caller used of one skill on one day. */
export interface Usage {
  /** In UTC, as in `2027-01-31`. */
  readonly day: string;
  readonly caller: string;
  readonly skillId: string;
  /** Calls that ran. Refused and replayed ones are not counted. */
  readonly calls: number;
  readonly errors: number;
  /** In millionths of the prices' unit, so that sums stay exact. */
  readonly costMicros: number;
}

export interface UsageQuery {
  /** The first and the last day, both included. They are at most 366 days apart. */
  readonly from: string;
  readonly to: string;
  /** Absent for all callers. */
  readonly caller?: string | undefined;
}

/** Usage and quotas. Gateways and workers that share one count together. */
export interface UsageStore {
  /** Adds to the row of that day, caller and skill. It runs for every call: batch, and never throw. */
  add(usage: Usage): void;
  /** In any order, with everything that this process has added. */
  list(query: UsageQuery): Awaitable<Usage[]>;
  /**
   * Adds `amount`, which may be negative, to a quota's counter in one atomic step, and gives the new
   * total. A counter starts at 0, and may be forgotten after `expiresAt` (milliseconds since 1970).
   */
  count(key: string, amount: number, expiresAt: number): Awaitable<number>;
}
