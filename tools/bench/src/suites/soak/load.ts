import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../../harness/index.js';
import type { Client, Outcome } from './client.js';
import type { Operation } from './operations.js';
import type { Target } from './targets.js';

const REPLAY_AFTER_MS = 20_000;

/** The calls of one skill: direct and as jobs, with and without an idempotency key. */
export class Load {
  private readonly outcomes: Promise<Outcome>[] = [];

  constructor(
    private readonly client: Client,
    private readonly operation: Operation,
    /** Absent for a read. */
    private readonly written: Target['written'],
  ) {}

  start(): void {
    this.outcomes.push(this.call(this.outcomes.length));
  }

  settled(): Promise<Outcome[]> {
    return Promise.all(this.outcomes);
  }

  /** Compares what the callers were told with what the server has. */
  async audit() {
    const { skillId, answer } = this.operation;
    const outcomes = await this.settled();
    const counts = new Map<number, number>();
    for (const number of (await this.written?.()) ?? [])
      counts.set(number, (counts.get(number) ?? 0) + 1);
    const calls = outcomes.map((outcome, number) => {
      const times = counts.get(number) ?? 0;
      const isDone = outcome.state === 'done';
      const fault =
        (outcome.state === 'fault' && outcome.reason) ||
        (times > 1 && `it was done ${times} times`) ||
        (isDone && this.written && times === 0 && 'it was acknowledged, and lost') ||
        (isDone && !outcome.data.includes(answer(number)) && `it gave ${outcome.data}`);
      return { state: outcome.state, times, fault: fault && `${skillId} ${number}: ${fault}` };
    });
    const unknown = calls.filter(({ state }) => state === 'unknown');
    return {
      skillId,
      calls: calls.length,
      done: calls.filter(({ state }) => state === 'done').length,
      unknown: unknown.length,
      unknownButDone: unknown.filter(({ times }) => times > 0).length,
      faults: calls.flatMap(({ fault }) => (fault ? [fault] : [])),
    };
  }

  private async call(number: number): Promise<Outcome> {
    const { skillId, input } = this.operation;
    const isKeyed = number % 4 >= 2;
    const context = isKeyed ? { idempotencyKey: `${skillId} ${number}` } : {};
    const perform = (asJob: boolean) =>
      this.client.perform(
        { skillId, input: input(number), context },
        { asJob, isRead: !this.written },
      );
    const outcome = await perform(number % 2 === 1);
    if (!isKeyed || !this.written || outcome.state === 'fault') return outcome;
    // By then something has restarted. Half of the repeats come the other way.
    await sleep(REPLAY_AFTER_MS);
    const replay = await perform(number % 8 >= 4);
    if (outcome.state === 'unknown' || (replay.state === 'done' && replay.data === outcome.data))
      return replay;
    return { state: 'fault', reason: `its repeat gave ${JSON.stringify(replay)}` };
  }
}

/** Prints the audit, and gives its faults. */
export async function reportLoads(title: string, loads: readonly Load[]): Promise<string[]> {
  const audits = await Promise.all(loads.map((load) => load.audit()));
  printTable(
    title,
    ['Skill', 'Calls', 'Succeeded', 'Outcome unknown', 'Of those, done once', 'Faults'],
    audits.map(({ faults, ...figures }) => [...Object.values(figures), faults.length]),
  );
  const faults = audits.flatMap((audit) => audit.faults);
  if (audits.every(({ unknownButDone }) => unknownButDone === 0))
    faults.push('No kill came between a write and its answer, so the run shows nothing.');
  return faults;
}
