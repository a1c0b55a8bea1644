import type { SkillResult } from '@agent-skills/contracts';

/** The upper bounds of the duration histogram, in seconds. */
export const BUCKETS = [
  0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300,
];

export class Durations {
  /** Calls in each bucket alone; the last is for those past every bound. */
  readonly counts = new Float64Array(BUCKETS.length + 1);
  sum = 0;

  add(seconds: number): void {
    let bucket = 0;
    while (seconds > (BUCKETS[bucket] ?? Infinity)) bucket++;
    this.counts[bucket] = (this.counts[bucket] ?? 0) + 1;
    this.sum += seconds;
  }
}

/** One skill's figures. Plain numbers cost a call less than prom-client does, which reads them when scraped. */
export class Tally {
  active = 0;
  readonly durations = { success: new Durations(), error: new Durations() };
  readonly errors = new Map<string, number>();

  add(result: SkillResult, durationMs: number): void {
    (result.success ? this.durations.success : this.durations.error).add(durationMs / 1000);
    if (!result.success)
      this.errors.set(result.error.code, (this.errors.get(result.error.code) ?? 0) + 1);
  }
}

export class Tallies {
  readonly bySkill = new Map<string, Tally>();

  /** Only for registered ids, or a caller could create label values. */
  of(skillId: string): Tally {
    let tally = this.bySkill.get(skillId);
    if (!tally) this.bySkill.set(skillId, (tally = new Tally()));
    return tally;
  }
}
