import type {
  AnySkill,
  AnySkillSet,
  DeepReadonly,
  Effect,
  Health,
  Logger,
  SkillCode,
  SkillData,
  SkillInput,
  SkillPreviewData,
  SkillResult,
} from '@agent-skills/contracts';
import type { Registry as MetricsRegistry } from 'prom-client';
import type { z } from 'zod';
import type { ApprovalStore } from './approval/approval-store.js';
import type { Approver } from './approval/approver.js';
import type { CallContext } from './call/call-context.js';
import type { IdempotencyStore } from './idempotency/idempotency-store.js';
import type { CallRecord } from './observability/call-record.js';
import type { Policies } from './policies.js';
import type { CanaryState } from './registry/canary.js';
import type { CircuitState } from './resilience/breaker.js';
import type { RateLimitStore } from './resilience/rate-limit-store.js';

export type SkillSource = AnySkill | AnySkillSet;

/** What several processes must share to act as one. Each is in memory unless it is replaced. */
export interface Stores {
  readonly idempotency: IdempotencyStore;
  readonly rateLimits: RateLimitStore;
  readonly approvals: ApprovalStore;
}

export interface RuntimeOptions<Source extends SkillSource = SkillSource> extends DeepReadonly<
  z.input<typeof Policies>
> {
  readonly skills: readonly Source[];
  /** A pino logger, or one like it. It gets one line for each call. */
  readonly logger?: Logger;
  readonly approve?: Approver;
  readonly stores?: Partial<Stores>;
}

/** What a call would be, found without making it. */
export interface CallCheck {
  /** As parsed, with its defaults. */
  readonly input: unknown;
  readonly effect: Effect;
  readonly target?: string;
  readonly needsApproval: boolean;
}

/** Whose view of the skills is wanted. */
export type Viewer = Pick<CallContext, 'caller' | 'userId' | 'sessionId' | 'version'>;

type SkillsIn<Source> = Source extends AnySkill
  ? Source
  : Source extends { readonly '~skills'?: infer Skills extends AnySkill }
    ? Skills
    : never;

export type SkillsById<Source> = {
  [Skill in SkillsIn<Source> as string extends Skill['id'] ? never : Skill['id']]: Skill;
};

type Find<Skills, Id> = Id extends keyof Skills ? Skills[Id] : AnySkill;

export interface Runtime {
  /** Never throws and never rejects. The id may end in a semver range, as in `db.query@^1`. */
  execute(id: string, input: unknown, context?: CallContext): Promise<SkillResult>;
  /** Checks the id, the permission and the input. It runs nothing, and is not logged or counted. */
  check(id: string, input: unknown, context?: CallContext): Promise<SkillResult<CallCheck>>;

  /** The skills that this caller may call, each in the version that it would get. */
  list(viewer?: Viewer): AnySkill[];
  get(id: string, viewer?: Viewer): AnySkill | undefined;
  /** Every skill's id, whoever may call it. */
  readonly ids: readonly string[];
  /** Newest first. */
  versions(id: string): string[];
  /** Whether a call of this skill can need a yes. `check` tells for one input. */
  mayNeedApproval(skill: AnySkill): boolean;
  /** Whether it was given `approve`. If so, a transport does not ask in its own way. */
  readonly hasApprover: boolean;
  readonly stores: Stores;

  /** Tells of every finished call. Returns a function that stops it. */
  onCall(listener: (record: CallRecord) => void): () => void;
  readonly metrics: MetricsRegistry;
  /** The circuits that are open, or have counted a failure since their last success. */
  circuits(): CircuitState[];
  canaries(): CanaryState[];

  /** Connects every set now instead of on first use. It rejects with a `SkillError`. */
  init(): Promise<void>;
  /** Every set's checks, open circuits and memory. It answers within `timeoutMs`, 10 s by default. */
  health(options?: { readonly timeoutMs?: number }): Promise<Health>;
  /** Refuses new calls, waits for the running ones (at most `timeoutMs`), and closes every set. */
  close(options?: { readonly timeoutMs?: number }): Promise<void>;
}

/** A runtime that knows, by id, the types of the skills that it was given. */
export interface TypedRuntime<Skills> extends Omit<Runtime, 'execute'> {
  execute<Id extends (keyof Skills & string) | (string & {}), DryRun extends boolean = false>(
    id: Id,
    input: NoInfer<SkillInput<Find<Skills, Id>>>,
    context?: CallContext & { readonly dryRun?: DryRun },
  ): Promise<
    SkillResult<
      DryRun extends true ? SkillPreviewData<Find<Skills, Id>> : SkillData<Find<Skills, Id>>,
      SkillCode<Find<Skills, Id>>
    >
  >;
}
