import type {
  CallOptions,
  Logger,
  Middleware,
  SkillCall,
  SkillContext,
  SkillResult,
} from '@agent-skills/contracts';
import type { Approver } from '../approval/approver.js';
import { withFields } from '../observability/call-log.js';
import { traceIdIn } from '../observability/tracing.js';
import type { Entry } from '../registry/registry.js';
import type { CallContext } from './call-context.js';
import { hashInput } from './hash-input.js';

/** The call that started this one: through `context.call`, or as the skill that it stands in for. */
export interface Origin {
  readonly scope: CallScope;
  /** The body that waits for the answer. */
  readonly body: SkillContext | undefined;
}

export interface ScopeHost {
  readonly logger: Logger | undefined;
  dispatch(id: string, input: unknown, context: CallContext, origin?: Origin): Promise<SkillResult>;
}

/**
 * The options of one call, and what the policies know about it. Each field of the context is copied
 * by name, so that nothing else in it can reach the call path.
 */
export class CallScope implements CallOptions {
  readonly requestId: CallContext['requestId'];
  traceId: CallContext['traceId'];
  readonly caller: CallContext['caller'];
  readonly userId: CallContext['userId'];
  readonly sessionId: CallContext['sessionId'];
  readonly idempotencyKey: CallContext['idempotencyKey'];
  readonly signal: CallContext['signal'];
  timeoutMs: CallContext['timeoutMs'];
  readonly retry: CallContext['retry'];
  readonly dryRun: boolean;
  readonly onProgress: CallContext['onProgress'];
  readonly approve: Approver | undefined;
  readonly job: CallContext['job'];
  middleware: readonly Middleware[] | undefined;

  entry: Entry | undefined;
  /** Set once the input is valid. */
  accepted: SkillCall | undefined;
  /** Whether the answer is that of an earlier call with the same key. */
  replayed = false;
  /** The skill that answered in this one's place. */
  standIn: CallScope | undefined;
  /** How this skill itself failed, when its stand-in answered. */
  ownResult: SkillResult | undefined;
  #inputHash: string | undefined;

  constructor(
    readonly host: ScopeHost,
    readonly rawInput: unknown,
    context: CallContext,
    readonly origin: Origin | undefined,
  ) {
    this.requestId = context.requestId;
    this.traceId = traceIdIn(context.traceparent) ?? context.traceId;
    this.caller = context.caller;
    this.userId = context.userId;
    this.sessionId = context.sessionId;
    this.idempotencyKey = context.idempotencyKey;
    this.signal = context.signal;
    this.timeoutMs = context.timeoutMs;
    this.retry = context.retry;
    this.dryRun = Boolean(context.dryRun);
    this.onProgress = context.onProgress;
    this.approve = typeof context.approve === 'function' ? context.approve : undefined;
    this.job = context.job;
  }

  get log(): Logger | undefined {
    const { logger } = this.host;
    const { accepted, traceId } = this;
    return (
      logger &&
      withFields(logger, { requestId: accepted?.requestId, traceId, skillId: accepted?.skill.id })
    );
  }

  get inputHash(): string {
    return (this.#inputHash ??= hashInput(this.accepted?.input));
  }

  get committed(): boolean {
    return Boolean(this.accepted?.committed) || Boolean(this.standIn?.committed);
  }

  /** The ids of the calls that led here, outermost first, and its own. */
  get chain(): string[] {
    return [...(this.origin?.scope.chain ?? []), ...(this.entry ? [this.entry.skill.id] : [])];
  }

  /** What a call made on this one's behalf keeps. */
  get inherited(): CallContext {
    const { traceId, caller, userId, sessionId, dryRun, approve, job } = this;
    return { traceId, caller, userId, sessionId, dryRun, approve, job };
  }

  call(skillId: string, input: unknown, body: SkillContext): Promise<SkillResult> {
    const context = { ...this.inherited, signal: body.signal };
    return this.host.dispatch(skillId, input, context, { scope: this, body });
  }
}

/** The runtime's middleware only ever sees calls that the runtime made. */
export function scopeOf(call: SkillCall): CallScope {
  if (call.options instanceof CallScope) return call.options;
  throw new TypeError('This call was not made by a runtime.');
}
