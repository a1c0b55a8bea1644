import type { HealthCheck, Progress, SkillResult } from '@agent-skills/contracts';
import type { WireContext } from '../call/call-context.js';

/** A call to run later, on any machine. */
export interface JobRequest {
  /** Without a range: that is `context.version`. */
  readonly skillId: string;
  /** Plain JSON. */
  readonly input: unknown;
  readonly context?: WireContext & {
    readonly caller?: string | undefined;
    readonly traceparent?: string | undefined;
  };
  /** Whether it is known to change something. A queue that could lose it then refuses it. */
  readonly writes?: boolean;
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
export interface JobStore {
  add(request: JobRequest): Promise<Job>;
  /** Undefined if there is no such job, or it is another caller's. */
  get(id: string, caller: string | undefined): Promise<Job | undefined>;
  /** Answers like `get` once the job is done, or after `timeoutMs`. It rejects when `signal` aborts. */
  wait?(
    id: string,
    caller: string | undefined,
    options: { readonly signal?: AbortSignal; readonly timeoutMs?: number },
  ): Promise<Job | undefined>;
  /** Asks the job to stop, and then answers like `get`. */
  cancel?(id: string, caller: string | undefined): Promise<Job | undefined>;
  /** It never rejects. */
  health?(): Promise<HealthCheck>;
}
