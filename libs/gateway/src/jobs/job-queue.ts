import type { Progress, SkillResult } from '@agent-skills/contracts';
import type { WireContext } from '@agent-skills/runtime';

/** A call whose id, permission, input and quota the gateway has checked. */
export interface JobRequest {
  /** Without a range: that is `context.version`. */
  readonly skillId: string;
  /** Plain JSON, as the client sent it. */
  readonly input: unknown;
  readonly context: WireContext & {
    readonly caller?: string | undefined;
    readonly traceparent?: string | undefined;
  };
}

/** A job, as `GET /jobs/<id>` shows it. */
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

/** Each method rejects with a `SkillError`, such as `OVERLOADED` while the queue is out of reach. */
export interface JobQueue {
  add(request: JobRequest): Promise<Job>;
  /** Undefined if there is no such job, or it is another caller's. */
  get(id: string, caller: string | undefined): Promise<Job | undefined>;
  /** Asks the job to stop, and then answers like `get`. */
  cancel?(id: string, caller: string | undefined): Promise<Job | undefined>;
}
