import type { CallIdentity, Progress, RetryOptions } from '@agent-skills/contracts';
import { z } from 'zod';
import type { Approver } from '../approval/approver.js';

/** One run of a queued call, which another process makes again if this one dies. */
export interface JobRun {
  readonly id: string;
  /** It grows with each run of the job. */
  readonly run: number;
  /** The last step before the body of any write, nested ones too. If it rejects, the write is not made. */
  beforeWrite(): Promise<void>;
}

/** What the program that makes a call says about it. Never spread a request into it. */
export interface CallContext extends CallIdentity {
  /** A semver range. The default is the newest version. */
  readonly version?: string;
  /** A W3C `traceparent` header. */
  readonly traceparent?: string;
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
  readonly retry?: RetryOptions;
  readonly dryRun?: boolean;
  readonly onProgress?: (progress: Progress) => void;
  /** Asked instead of the runtime's own `approve`. */
  readonly approve?: Approver;
  /** For queues. */
  readonly job?: JobRun;
}

const Name = z.string().min(1).max(256).optional();

/** The part of a context that a remote client may set. Who it is, and any yes, are not in it. */
export const WireContext = z.object({
  requestId: Name,
  traceId: Name,
  userId: Name,
  sessionId: Name,
  idempotencyKey: Name,
  version: Name,
  timeoutMs: z.int().positive().max(3_600_000).optional(),
  dryRun: z.boolean().optional(),
});
export type WireContext = z.infer<typeof WireContext>;
