import type { HealthCheck, Logger } from '@agent-skills/contracts';
import {
  approveThrough,
  Policies,
  type Runtime,
  type Stores,
  type UsageStore,
} from '@agent-skills/runtime';
import type { z } from 'zod';
import { readRedisConfig, type RedisConfig } from './config.js';
import { JobQueue } from './jobs/job-queue.js';
import { JobRecords } from './jobs/job-records.js';
import { Connection } from './redis/connection.js';
import { RedisApprovalStore } from './stores/approval-store.js';
import { RedisIdempotencyStore } from './stores/idempotency-store.js';
import { RedisRateLimitStore } from './stores/rate-limit-store.js';
import { RedisUsageStore } from './stores/usage-store.js';
import { JobWorker } from './worker/job-worker.js';

/** The two policies are the runtime's, which the stores and the workers have to know too. */
export interface RedisOptions extends Pick<z.input<typeof Policies>, 'idempotency' | 'approval'> {
  readonly logger?: Logger | undefined;
}

/** What the processes on one Redis share. */
export interface SharedState {
  /** For `createRuntime` and `loadRuntime`. */
  readonly stores: Stores;
  /** For `startGateway`, as is `jobs`. */
  readonly usage: UsageStore;
  readonly jobs: JobQueue;
  /** Runs the jobs for this runtime's skills, until it or this connection is closed. */
  startWorker(
    runtime: Runtime,
    options?: { readonly concurrency?: number | undefined },
  ): Pick<JobWorker, 'close'>;
  health(): Promise<HealthCheck>;
  /** Drains the workers, sends the last usage, and disconnects. */
  close(): Promise<void>;
}

/**
 * Connects, and checks the server. It rejects with `CONFIG_INVALID`. From then on it reconnects by
 * itself, and keeps the process alive until `close()`.
 *
 * @example
 * const redis = await connectRedis('redis://127.0.0.1:6379');
 * const runtime = createRuntime({ skills, stores: redis.stores });
 */
export async function connectRedis(
  config: string | z.input<typeof RedisConfig>,
  options: RedisOptions = {},
): Promise<SharedState> {
  const { logger } = options;
  const { idempotency, approval } = Policies.parse({
    idempotency: options.idempotency,
    approval: options.approval,
  });
  const redis = new Connection(readRedisConfig(config), logger);
  await redis.open();

  const records = new JobRecords(redis);
  const usage = new RedisUsageStore(redis);
  const approvals = new RedisApprovalStore(redis);
  const workers: JobWorker[] = [];
  return {
    stores: {
      idempotency: new RedisIdempotencyStore(redis, idempotency),
      rateLimits: new RedisRateLimitStore(redis),
      approvals,
    },
    usage,
    jobs: new JobQueue(records),
    startWorker(runtime, { concurrency = redis.config.jobs.concurrency } = {}) {
      const worker = new JobWorker(
        {
          runtime,
          records,
          approve: runtime.hasApprover ? undefined : approveThrough(approvals, approval),
        },
        concurrency,
      );
      workers.push(worker);
      return worker;
    },
    health: () => redis.health(),
    async close() {
      await Promise.all(workers.map((worker) => worker.close()));
      await redis.within(usage.flush()).catch(() => undefined);
      await redis.close();
    },
  };
}
