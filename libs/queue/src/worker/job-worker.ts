import { setImmediate as nextTurn } from 'node:timers/promises';
import { waitUpTo } from '@agent-skills/runtime';
import { DelayedError, Worker, type Job as Delivery } from 'bullmq';
import type { Redis } from 'ioredis';
import { HEARTBEAT } from '../jobs/job-scripts.js';
import type { Ticket } from '../jobs/ticket.js';
import type { Connection } from '../redis/connection.js';
import { HEARTBEAT_MS, JobRun, type RunHost } from './job-run.js';

/** How long BullMQ blocks on an empty queue, in seconds. */
const BLOCK_S = 5;

/** Takes the jobs for the skills of one runtime. */
export class JobWorker {
  private readonly redis: Connection;
  /** BullMQ needs a connection whose commands wait while Redis is away. */
  private readonly patientClient: Redis;
  /** Each holds a connection, so a skill gets one only once it has had a job. */
  private readonly consumers = new Map<string, Worker<Ticket>>();
  private readonly runs = new Map<JobRun, Promise<unknown>>();
  private readonly timer: NodeJS.Timeout;
  private beating = false;
  private closed: Promise<void> | undefined;

  constructor(
    private readonly host: RunHost,
    private readonly concurrency: number,
  ) {
    this.redis = host.records.redis;
    this.patientClient = this.redis.client.duplicate({
      lazyConnect: false,
      enableOfflineQueue: true,
      autoResendUnfulfilledCommands: true,
      maxRetriesPerRequest: null,
      socketTimeout: this.redis.config.timeoutMs + 2 * BLOCK_S * 1000,
    });
    this.patientClient.on('error', () => undefined);
    this.timer = setInterval(() => void this.beat(), HEARTBEAT_MS);
    void this.beat();
  }

  /**
   * Takes no more jobs, and gives the running ones `drainMs` to end. The rest are stopped, and go
   * back to the queue unless a write had begun. Close it before its runtime.
   */
  close(): Promise<void> {
    return (this.closed ??= this.drain());
  }

  private async beat(): Promise<void> {
    if (this.beating) return;
    this.beating = true;
    // The connection has logged the fault, and the next beat tries again.
    await Promise.allSettled([this.reportRuns(), this.findQueues()]);
    this.beating = false;
  }

  /** Shows that the runs are alive, sends their progress, and learns which should stop. */
  private async reportRuns(): Promise<void> {
    const runs = [...this.runs.keys()].filter(({ owns }) => owns);
    if (runs.length === 0) return;
    const sent = runs.map((run) => ({ run, progress: run.unsentProgress }));
    const keys = runs.map(({ key }) => key);
    const args = sent.flatMap(({ run, progress }) => [run.token, progress]);
    const stops = new Map(await this.host.records.run(HEARTBEAT, keys, args));
    for (const { run, progress } of sent) {
      if (run.unsentProgress === progress) run.unsentProgress = '';
      const reason = stops.get(run.token);
      if (reason) run.stop(reason);
    }
  }

  private async findQueues(): Promise<void> {
    const { runtime, records } = this.host;
    const unserved = (await this.redis.send((client) => client.smembers(records.skillsKey))).filter(
      (id) => !this.consumers.has(id),
    );
    for (const id of unserved)
      if (!this.closed && runtime.versions(id).length > 0) this.consume(id);
  }

  private consume(skillId: string): void {
    const { leaseMs } = this.redis.config.jobs;
    const consumer = new Worker<Ticket>(
      skillId,
      (delivery, lock) => this.receive(skillId, delivery, lock),
      {
        connection: this.patientClient,
        prefix: this.host.records.queuePrefix,
        concurrency: this.concurrency,
        drainDelay: BLOCK_S,
        lockDuration: leaseMs,
        stalledInterval: Math.ceil(leaseMs / 3),
        maxStalledCount: 2 ** 30,
        runRetryDelay: 1000,
      },
    );
    consumer.on('error', (error) => this.redis.warn('A queue reported a fault.', error));
    this.consumers.set(skillId, consumer);
  }

  private async receive(
    skillId: string,
    delivery: Delivery<Ticket>,
    lock: string | undefined,
  ): Promise<void> {
    const run = new JobRun(this.host, skillId, delivery.data.jobId, delivery.id ?? '');
    const handled = (this.closed ? Promise.resolve(0) : run.perform()).then(async (delayMs) => {
      if (delayMs === undefined) return;
      await delivery.moveToDelayed(Math.ceil(Date.now() + delayMs), lock);
      throw new DelayedError();
    });
    this.runs.set(run, handled);
    await handled.finally(() => this.runs.delete(run));
  }

  private async drain(): Promise<void> {
    const { jobs, timeoutMs } = this.redis.config;
    const consumers = [...this.consumers.values()];
    await Promise.all(consumers.map((consumer) => consumer.pause(true)));
    // A person may take minutes, which a shutdown does not have.
    for (const run of this.runs.keys()) if (run.waitsForPerson) run.stop('shutdown');
    await this.settle(jobs.drainMs);
    for (const run of this.runs.keys()) run.stop('shutdown');
    await this.settle(timeoutMs);
    const isRedisAway = this.runs.size > 0;
    clearInterval(this.timer);
    // BullMQ's gentle close never ends while Redis is away.
    await Promise.all(consumers.map((consumer) => consumer.close(true)));
    // A paused consumer still fetches the ticket that it was waiting for, and would keep it for a lease.
    if (!isRedisAway) await this.settle(timeoutMs);
    this.patientClient.disconnect();
  }

  private async settle(withinMs: number): Promise<void> {
    const settled = async () => {
      do {
        await Promise.allSettled(this.runs.values());
        await nextTurn();
        // Its answer follows those of the commands that return tickets, and fetch the next.
        if (this.patientClient.status === 'ready')
          await this.patientClient.ping().catch(() => undefined);
        await nextTurn();
      } while (this.runs.size > 0);
    };
    await waitUpTo(undefined, withinMs, settled(), () => undefined);
  }
}
