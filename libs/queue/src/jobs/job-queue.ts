import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SkillError, type HealthCheck } from '@agent-skills/contracts';
import { hashInput, type Job, type JobRequest, type JobStore } from '@agent-skills/runtime';
import { Queue, type JobsOptions } from 'bullmq';
import { toJob, type JobRecords } from './job-records.js';
import { CREATE, READ, type View } from './job-scripts.js';
import { storeCall } from './stored-call.js';
import type { Ticket } from './ticket.js';

// A ticket must outlive any fault: only the job's record may end the job.
const TICKET_OPTIONS: JobsOptions = {
  attempts: 2 ** 30,
  backoff: 1000,
  stackTraceLimit: 0,
  removeOnComplete: true,
  removeOnFail: true,
};
const LONGEST_POLL_MS = 250;

/** Adds jobs and reads them. Each method rejects with `OVERLOADED` while Redis is away. */
export class JobQueue implements JobStore {
  /** One for each skill, so that a worker takes only what it can run. */
  private readonly queues = new Map<string, Queue<Ticket>>();

  constructor(private readonly records: JobRecords) {}

  /**
   * The same caller and idempotency key give the same job, unless that one failed and changed
   * nothing. Permission and input are checked by the worker.
   */
  async add({ skillId, input, context = {}, writes }: JobRequest): Promise<Job> {
    const { records } = this;
    if (writes) records.redis.requireDurable('a job that writes');
    const { maxQueued, maxWaitMs, keepMs } = records.redis.config.jobs;
    const { caller, idempotencyKey, dryRun } = context;
    const queue = this.queueOf(skillId);
    const ticket = randomUUID();
    const isKeyed = Boolean(idempotencyKey) && !dryRun;
    const id = isKeyed ? hashInput([caller, idempotencyKey]).slice(0, 40) : ticket;
    const request = storeCall({ input, context });
    const fingerprint = isKeyed ? hashInput([skillId, input]) : '';
    const view = await records.run(
      CREATE,
      [records.keyOf(id), records.skillsKey, queue.toKey('wait'), queue.toKey('delayed')],
      [
        ticket,
        skillId,
        JSON.stringify(caller ?? null),
        context.requestId ?? id,
        fingerprint,
        request,
        maxQueued,
        maxWaitMs,
        keepMs,
      ],
    );
    if (view === 'conflict')
      throw new SkillError(
        'IDEMPOTENCY_CONFLICT',
        'This idempotency key was already used for another skill or input.',
        {
          hint: 'Use a new key for a new request, and the same input to repeat an earlier one.',
        },
      );
    if (view === 'full')
      throw new SkillError('OVERLOADED', `${maxQueued} jobs already wait for ${skillId}.`, {
        hint: 'Nothing was queued. Try again later.',
        retryable: true,
        retryAfterMs: 5000,
      });
    // A repeat sends the ticket again, in case the first request ended before it could.
    if (view[1] === 'queued') await this.sendTicket(queue, id, view);
    return toJob(id, view);
  }

  /** Undefined if there is no such job, or it is another caller's. */
  async get(id: string, caller?: string): Promise<Job | undefined> {
    const view = await this.read(id, caller, 'get');
    return view ? toJob(id, view) : undefined;
  }

  /** Ends a queued job at once, and tells a running one to stop. It answers like `get`. */
  async cancel(id: string, caller?: string): Promise<Job | undefined> {
    const view = await this.read(id, caller, 'cancel');
    if (!view) return undefined;
    const [skillId, state, , , ticket] = view;
    // This only frees its place in the queue: a worker would drop the ticket too.
    if (state === 'done')
      await this.records.redis
        .send(() => this.queueOf(skillId).remove(ticket))
        .catch(() => undefined);
    return toJob(id, view);
  }

  /** Answers like `get` once the job is done, or after `timeoutMs`. It waits through an outage. */
  async wait(
    id: string,
    caller?: string,
    {
      signal,
      timeoutMs = Infinity,
    }: { readonly signal?: AbortSignal; readonly timeoutMs?: number } = {},
  ): Promise<Job | undefined> {
    const startedAt = performance.now();
    while (true) {
      const waitedMs = performance.now() - startedAt;
      const isLast = waitedMs >= timeoutMs;
      try {
        const job = await this.get(id, caller);
        if (!job || job.state === 'done' || isLast) return job;
      } catch (thrown) {
        if (this.records.redis.closed || isLast) throw thrown;
      }
      // So the answer comes at most a quarter later than the job's end.
      const pauseMs = Math.min(waitedMs / 4, LONGEST_POLL_MS, timeoutMs - waitedMs);
      await sleep(Math.max(1, pauseMs), undefined, { signal });
    }
  }

  health(): Promise<HealthCheck> {
    return this.records.redis.health();
  }

  private read(
    id: string,
    caller: string | undefined,
    action: 'get' | 'cancel',
  ): Promise<View | null> {
    return this.records.run(
      READ,
      [this.records.keyOf(id)],
      [JSON.stringify(caller ?? null), action],
    );
  }

  private async sendTicket(
    queue: Queue<Ticket>,
    jobId: string,
    [skillId, , , , ticket]: View,
  ): Promise<void> {
    const { redis } = this.records;
    const sent = redis.persist(() =>
      redis.send(() => queue.add(skillId, { jobId }, { ...TICKET_OPTIONS, jobId: ticket })),
    );
    // It may have arrived, so "try again" could run the call twice.
    await redis.within(sent).catch(() => {
      throw new SkillError(
        'OUTCOME_UNKNOWN',
        'Redis went away while the job was being queued. It may still run.',
        {
          hint: `Look for the job ${jobId} before you queue it again.`,
          details: { jobId },
        },
      );
    });
  }

  private queueOf(skillId: string): Queue<Ticket> {
    let queue = this.queues.get(skillId);
    if (queue) return queue;
    if (!/^[\p{L}\p{N}_.-]+$/u.test(skillId))
      throw new SkillError('SKILL_NOT_FOUND', `"${skillId.slice(0, 200)}" is not a skill id.`, {
        hint: 'A version range goes in context.version.',
      });
    const { client } = this.records.redis;
    // BullMQ would remember a failed first check for good, and `connectRedis` has made its own.
    const unchecked = { skipWaitingForReady: true, skipVersionCheck: true, skipMetasUpdate: true };
    queue = new Queue<Ticket>(skillId, {
      connection: client,
      prefix: this.records.queuePrefix,
      ...unchecked,
    });
    // The shared connection reports its own errors.
    queue.on('error', () => undefined);
    this.queues.set(skillId, queue);
    return queue;
  }
}
