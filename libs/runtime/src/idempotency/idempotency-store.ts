import type { SkillResult } from '@agent-skills/contracts';
import type { Awaitable } from '../call/wait.js';
import type { Policies } from '../policies.js';

export interface IdempotencyRecord {
  /** The skill and a hash of the input. */
  readonly fingerprint: string;
  /** Milliseconds since 1970. With no result by then, whoever ran the call has died. */
  readonly runsUntil: number;
  /** Whether running it twice would do harm. A store that could forget the key then refuses it. */
  readonly writes?: boolean;
  /** If a job made the claim. A shared store lets a later run of that job take it over. */
  readonly job?: { readonly id: string; readonly run: number } | undefined;
  /** Absent while it runs, and `'dropped'` when the store had no room to keep it. */
  readonly result?: SkillResult | 'dropped';
}

export interface IdempotencyStore {
  /** In one step: returns the record under this key or, if there is none, stores this one. */
  claim(key: string, record: IdempotencyRecord): Awaitable<IdempotencyRecord | undefined>;
  complete(key: string, record: IdempotencyRecord & { result: SkillResult }): Awaitable<void>;
  /** Gives up the claim that was made with this same record. */
  release(key: string, record: IdempotencyRecord): Awaitable<void>;
}

// Finding a map's oldest key passes every deleted slot, so room is made for many at a time.
const KEPT_SHARE = 0.99;

/** Short of room, it drops the oldest results long before it forgets a key, and a write's key last. */
export class MemoryIdempotencyStore implements IdempotencyStore {
  private readonly running = new Map<string, IdempotencyRecord>();
  private readonly finished = new Map<string, { fingerprint: string; expiresAt: number }>();
  /** The finished calls that may safely run again. */
  private readonly repeatable = new Set<string>();
  /** As JSON, which can be measured, and which no caller can change. */
  private readonly results = new Map<string, string>();
  private resultsLength = 0;

  constructor(private readonly policy: Policies['idempotency']) {}

  claim(key: string, record: IdempotencyRecord): IdempotencyRecord | undefined {
    const finished = this.finished.get(key);
    if (finished && finished.expiresAt > Date.now()) {
      const json = this.results.get(key);
      const result = json === undefined ? 'dropped' : (JSON.parse(json) as SkillResult);
      return { fingerprint: finished.fingerprint, runsUntil: 0, result };
    }
    const running = this.running.get(key);
    if (!running) this.running.set(key, record);
    return running;
  }

  complete(
    key: string,
    { fingerprint, result, writes }: IdempotencyRecord & { result: SkillResult },
  ): void {
    const { ttlMs, maxEntries, maxResultsMb } = this.policy;
    this.release(key);
    this.finished.set(key, { fingerprint, expiresAt: Date.now() + ttlMs });
    if (!writes) this.repeatable.add(key);
    if (this.finished.size > maxEntries) this.keepOnly(Math.ceil(maxEntries * KEPT_SHARE));
    if (!this.finished.has(key)) return;

    const json = JSON.stringify(result);
    const room = maxResultsMb * 2 ** 20;
    if (json.length > room) return;
    this.results.set(key, json);
    this.resultsLength += json.length;
    if (this.resultsLength <= room) return;
    for (const oldest of this.results.keys()) {
      if (this.resultsLength <= room * KEPT_SHARE || oldest === key) break;
      this.dropResult(oldest);
    }
  }

  release(key: string): void {
    this.running.delete(key);
    this.forget(key);
  }

  private keepOnly(count: number): void {
    const now = Date.now();
    for (const [oldest, { expiresAt }] of this.finished) {
      if (expiresAt > now) break;
      this.forget(oldest);
    }
    for (const oldest of this.repeatable) {
      if (this.finished.size <= count) return;
      this.forget(oldest);
    }
    if (this.finished.size <= this.policy.maxEntries) return;
    for (const oldest of this.finished.keys()) {
      if (this.finished.size <= count) return;
      this.forget(oldest);
    }
  }

  private forget(key: string): void {
    this.repeatable.delete(key);
    this.finished.delete(key);
    this.dropResult(key);
  }

  private dropResult(key: string): void {
    this.resultsLength -= this.results.get(key)?.length ?? 0;
    this.results.delete(key);
  }
}
