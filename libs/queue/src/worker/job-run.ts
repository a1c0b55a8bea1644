import { randomUUID } from 'node:crypto';
import { resultError, SkillError, type Progress, type SkillResult } from '@agent-skills/contracts';
import type { Approver, Runtime } from '@agent-skills/runtime';
import { endingError } from '../jobs/endings.js';
import type { JobRecords } from '../jobs/job-records.js';
import { BEGIN_WRITE, FINISH, PUT_BACK, START, type Start } from '../jobs/job-scripts.js';
import { readCall } from '../jobs/stored-call.js';
import { RECONNECT_MS } from '../redis/connection.js';

export const HEARTBEAT_MS = 200;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

/** Before a body has run, these mean "not now" or "not here", which for a job is no failure. */
const PASSING = new Set([
  'RATE_LIMIT_EXCEEDED',
  'OVERLOADED',
  'CIRCUIT_OPEN',
  'INSUFFICIENT_MEMORY',
  'SKILL_NOT_FOUND',
]);

export interface RunHost {
  readonly runtime: Runtime;
  readonly records: JobRecords;
  /** Undefined if the runtime has an approver of its own. */
  readonly approve: Approver | undefined;
}

/** One worker's turn at one job. */
export class JobRun {
  readonly token = randomUUID();
  readonly key: string;
  /** Whether the job's record names this run, so that it needs a heartbeat. */
  owns = false;
  /** As JSON, until a heartbeat has sent it. */
  unsentProgress = '';
  waitsForPerson = false;
  private readonly controller = new AbortController();
  private mark: Promise<void> | undefined;
  private wrote = false;
  private approved = '';

  constructor(
    private readonly host: RunHost,
    private readonly skillId: string,
    jobId: string,
    private readonly ticket: string,
  ) {
    this.key = host.records.keyOf(jobId);
  }

  /** Gives the delay after which the ticket should come back, or undefined if the job is over. */
  async perform(): Promise<number | undefined> {
    const { records } = this.host;
    const { redis } = records;
    // Enough for an owner that is alive to connect again and beat.
    const graceMs = redis.config.jobs.leaseMs / 3 + 2 * (RECONNECT_MS + HEARTBEAT_MS);
    const start = await redis.persist(() =>
      records.run(START, [this.key], [this.ticket, this.token, graceMs]),
    );
    if (start === 'over') return undefined;
    if (start === 'busy') return graceMs;
    this.owns = true;
    const result = await this.execute(start);
    const delayMs = this.delayAfter(result, Number(start[2]));
    if (delayMs === undefined) await this.finish(result);
    else await redis.persist(() => records.run(PUT_BACK, [this.key], [this.token, this.approved]));
    this.owns = false;
    return delayMs;
  }

  stop(reason: 'cancelled' | 'replaced' | 'shutdown'): void {
    // Nobody else will make this write, so its true outcome is worth the wait.
    if (!(reason === 'replaced' && this.wrote)) this.controller.abort(reason);
  }

  private execute([request, requestId, runs, approved]: Start): Promise<SkillResult> {
    const { input, context } = readCall(request);
    const { runtime, approve } = this.host;
    this.approved = approved ?? '';
    return runtime.execute(this.skillId, input, {
      ...context,
      requestId,
      signal: this.controller.signal,
      onProgress: (progress: Progress) => (this.unsentProgress = JSON.stringify(progress)),
      approve: approve && ((question) => this.ask(approve, question)),
      job: {
        id: this.ticket,
        run: Number(runs),
        beforeWrite: () => (this.mark ??= this.markWrite()),
      },
    });
  }

  /** A job that was approved, and then had to wait for its turn, does not ask again. */
  private async ask(
    approve: Approver,
    question: Parameters<Approver>[0],
  ): Promise<boolean | undefined> {
    if (question.nested) return approve(question);
    const subject = `${question.skillId}@${question.version}:${question.inputHash}`;
    if (subject === this.approved) return true;
    this.waitsForPerson = true;
    try {
      const answer = await approve(question);
      if (answer === true) this.approved = subject;
      return answer;
    } finally {
      this.waitsForPerson = false;
    }
  }

  /** No write starts before Redis has noted it. */
  private async markWrite(): Promise<void> {
    this.host.records.redis.requireDurable('a job that writes');
    const verdict = await this.host.records
      .run(BEGIN_WRITE, [this.key], [this.token])
      .catch((thrown: unknown) => {
        this.mark = undefined;
        throw thrown;
      });
    if (verdict === 'restarted') throw endingError('restarted', this.skillId);
    if (verdict === 'stop')
      throw new SkillError('ABORTED', `${this.skillId} was cancelled. Nothing was done.`);
    this.wrote = true;
  }

  private delayAfter(result: SkillResult, runs: number): number | undefined {
    if (result.success) return undefined;
    const { code, retryAfterMs = 0 } = result.error;
    // The call path answers ABORTED only if nothing was changed.
    if (code === 'ABORTED' && this.controller.signal.reason === 'shutdown') return 0;
    if (result.metadata.attempts > 0 || this.wrote || !PASSING.has(code)) return undefined;
    const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** (runs - 1), LONGEST_DELAY_MS);
    return retryAfterMs + Math.random() * backoffMs;
  }

  private async finish(result: SkillResult): Promise<void> {
    const { records } = this.host;
    const { maxResultMb } = records.redis.config.jobs;
    let json = JSON.stringify(result);
    if (Buffer.byteLength(json) > maxResultMb * 2 ** 20)
      json = JSON.stringify(tooLarge(result, maxResultMb, this.wrote));
    const changedNothing =
      !result.success &&
      result.error.code !== 'OUTCOME_UNKNOWN' &&
      (!this.wrote || result.error.retryable || result.error.code === 'ABORTED');
    const args = [
      this.ticket,
      this.token,
      json,
      Number(changedNothing),
      Number(this.wrote),
      this.unsentProgress,
    ];
    await records.redis.persist(() => records.run(FINISH, [this.key], args));
  }
}

function tooLarge(
  { durationMs, metadata }: SkillResult,
  maxMb: number,
  wrote: boolean,
): SkillResult {
  const hint = wrote ? 'The call itself was made: do not repeat it.' : 'Ask for less at once.';
  const error = resultError(
    'LIMIT_EXCEEDED',
    `The result is larger than the ${maxMb} MB that a job may keep.`,
    { hint },
  );
  return { success: false, error, durationMs, metadata };
}
