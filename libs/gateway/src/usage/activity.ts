import { DEFAULT_CALLER, type CallRecord } from '@agent-skills/runtime';
import type { RecentCalls, Stats } from '../api.js';

const STEP_MS = 10_000;
const STEPS = 90;
const RECENT = 100;

interface Step {
  /** Steps since 1970. */
  readonly number: number;
  calls: number;
  errors: number;
  totalMs: number;
  maxMs: number;
}

class CallerActivity {
  /** Each is a ring, indexed by a number that only grows. */
  readonly stepsBySkill = new Map<string, (Step | undefined)[]>();
  readonly recent: { record: CallRecord; endedAt: number; order: number }[] = [];
  count = 0;
}

/** What this process has done lately, in bounded memory. An absent `caller` asks about all. */
export class Activity {
  private readonly byCaller = new Map<string, CallerActivity>();
  private order = 0;

  readonly add = (record: CallRecord): void => {
    const { caller = DEFAULT_CALLER, skillId, durationMs } = record;
    let own = this.byCaller.get(caller);
    if (!own) this.byCaller.set(caller, (own = new CallerActivity()));
    const endedAt = Date.now();
    own.recent[own.count++ % RECENT] = { record, endedAt, order: this.order++ };
    // An unknown id has no version, and there is no end to unknown ids.
    if (record.version === '') return;
    let steps = own.stepsBySkill.get(skillId);
    if (!steps)
      own.stepsBySkill.set(skillId, (steps = Array<Step | undefined>(STEPS).fill(undefined)));
    const number = Math.floor(endedAt / STEP_MS);
    let step = steps[number % STEPS];
    if (step?.number !== number)
      step = steps[number % STEPS] = { number, calls: 0, errors: 0, totalMs: 0, maxMs: 0 };
    step.calls++;
    if (record.status === 'error') step.errors++;
    step.totalMs += durationMs;
    step.maxMs = Math.max(step.maxMs, durationMs);
  };

  recentCalls(caller: string | undefined): RecentCalls {
    const newestFirst = this.of(caller)
      .flatMap(({ recent }) => recent)
      .sort((a, b) => b.order - a.order);
    return {
      calls: newestFirst.slice(0, RECENT).map(({ record, endedAt }) => ({ ...record, endedAt })),
    };
  }

  stats(caller: string | undefined): Stats {
    const first = Math.floor(Date.now() / STEP_MS) - STEPS + 1;
    const bySkill = new Map<string, Step[][]>();
    for (const [skillId, steps] of this.of(caller).flatMap(({ stepsBySkill }) => [...stepsBySkill]))
      for (const step of steps) {
        if (!step || step.number < first) continue;
        const columns = bySkill.get(skillId) ?? Array.from({ length: STEPS }, (): Step[] => []);
        bySkill.set(skillId, columns);
        columns[step.number - first]?.push(step);
      }
    const skills = [...bySkill].map(([skillId, columns]) => ({
      skillId,
      calls: columns.map((steps) => sum(steps, 'calls')),
      errors: columns.map((steps) => sum(steps, 'errors')),
      meanMs: columns.map(
        (steps) => Math.round((sum(steps, 'totalMs') / (sum(steps, 'calls') || 1)) * 1000) / 1000,
      ),
      maxMs: columns.map((steps) => Math.max(0, ...steps.map(({ maxMs }) => maxMs))),
    }));
    return { stepMs: STEP_MS, from: first * STEP_MS, steps: STEPS, skills };
  }

  private of(caller: string | undefined): CallerActivity[] {
    return [...this.byCaller]
      .filter(([name]) => caller === undefined || name === caller)
      .map(([, own]) => own);
  }
}

function sum(steps: readonly Step[], field: keyof Step): number {
  return steps.reduce((total, step) => total + step[field], 0);
}
