import type { Progress, SkillResult } from '@agent-skills/contracts';
import type { WireContext } from '@agent-skills/runtime';

export interface JobRequest {
  /** Without a range: that is `context.version`. */
  readonly skillId: string;
  /** Plain JSON. */
  readonly input: unknown;
  readonly context?: WireContext & {
    readonly caller?: string | undefined;
    readonly traceparent?: string | undefined;
  };
}

export interface Job {
  readonly id: string;
  readonly skillId: string;
  readonly state: 'queued' | 'running' | 'done';
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly progress?: Progress;
  /** Once it is done, whether it succeeded or not. */
  readonly result?: SkillResult;
}

/**
 * All that BullMQ carries. It may deliver a ticket late or twice: the job's own record decides
 * whether anything runs.
 */
export interface Ticket {
  readonly jobId: string;
}
