import type { Usage, UsageQuery, UsageStore } from '@agent-skills/runtime';

type Row = { -readonly [Key in keyof Usage]: Usage[Key] };

const KEPT_DAYS = 400;

export class MemoryUsageStore implements UsageStore {
  /** By day, caller and skill. */
  private readonly days = new Map<string, Map<string, Map<string, Row>>>();
  private readonly counters = new Map<string, { total: number; expiresAt: number }>();

  add(usage: Usage): void {
    const callers = this.days.get(usage.day) ?? this.startDay(usage.day);
    let skills = callers.get(usage.caller);
    if (!skills) callers.set(usage.caller, (skills = new Map<string, Row>()));
    const row = skills.get(usage.skillId);
    if (!row) {
      skills.set(usage.skillId, { ...usage });
      return;
    }
    row.calls += usage.calls;
    row.errors += usage.errors;
    row.costMicros += usage.costMicros;
  }

  list({ from, to, caller }: UsageQuery): Usage[] {
    return [...this.days]
      .flatMap(([day, callers]) => (day >= from && day <= to ? [...callers] : []))
      .flatMap(([name, skills]) =>
        caller === undefined || name === caller ? [...skills.values()] : [],
      );
  }

  count(key: string, amount: number, expiresAt: number): number {
    let counter = this.counters.get(key);
    if (!counter) {
      for (const [other, old] of this.counters)
        if (old.expiresAt < Date.now()) this.counters.delete(other);
      this.counters.set(key, (counter = { total: 0, expiresAt }));
    }
    return (counter.total += amount);
  }

  private startDay(day: string) {
    const callers = new Map<string, Map<string, Row>>();
    const [oldest] = this.days.keys();
    if (oldest !== undefined && this.days.size >= KEPT_DAYS) this.days.delete(oldest);
    this.days.set(day, callers);
    return callers;
  }
}
