import type { SkillResult } from '@agent-skills/contracts';
import type { Approver, CallContext, Runtime, UsageStore } from '@agent-skills/runtime';
import { KeyRing } from './access/key-ring.js';
import { Admission } from './calls/admission.js';
import { PendingApprovals } from './calls/pending-approvals.js';
import type { GatewayConfig } from './config.js';
import type { Collaborators } from './options.js';
import { refusal } from './refusal.js';
import { Activity } from './usage/activity.js';
import { countUsage } from './usage/count-usage.js';
import { MemoryUsageStore } from './usage/memory-usage-store.js';
import { Quotas, type Allowance } from './usage/quotas.js';

/** One protocol on one port. */
export interface Listener {
  readonly port: number;
  announceDrain?(): void;
  close(): Promise<void>;
}

/** What HTTP, MCP and gRPC share. */
export class Service {
  readonly keys: KeyRing;
  readonly admission: Admission;
  readonly usage: UsageStore;
  readonly quotas: Quotas;
  readonly approvals: PendingApprovals;
  readonly activity = new Activity();
  /** Cancels the calls that outlast a drain, so that each still gets a result that says what was done. */
  readonly cutOff = new AbortController();
  /** For each call's context. Undefined if the runtime has an approver of its own. */
  readonly approve: Approver | undefined;
  /** Requests that reached no skill, by error code or `UNAUTHENTICATED`. */
  readonly refusals = new Map<string, number>();
  private readonly subscriptions: (() => void)[];

  constructor(
    readonly runtime: Runtime,
    readonly config: GatewayConfig,
    readonly given: Collaborators,
  ) {
    this.keys = new KeyRing(config.keysFile, given.approverKey, given.logger);
    this.admission = new Admission(config);
    this.usage = given.usage ?? new MemoryUsageStore();
    this.quotas = new Quotas(config.quotas, this.usage);
    this.approvals = new PendingApprovals(
      runtime.stores.approvals,
      this.keys,
      given.approvalTimeoutMs,
    );
    this.approve = runtime.hasApprover ? undefined : this.approvals.approve;
    this.subscriptions = [
      countUsage(runtime, this.usage, config.prices),
      runtime.onCall(this.activity.add),
    ];
  }

  /** The runtime's `execute`, within the caller's quota. */
  execute(id: string, input: unknown, context: CallContext): Promise<SkillResult> {
    const allowance = this.quotas.of(context.caller);
    const refuse = (thrown: unknown) => this.refuse(thrown, id.slice(0, 256));
    try {
      const taken = allowance?.take();
      return taken
        ? taken.then(() => this.run(allowance, id, input, context), refuse)
        : this.run(allowance, id, input, context);
    } catch (thrown) {
      return Promise.resolve(refuse(thrown));
    }
  }

  /** Turns what was thrown into a result, and counts it. */
  refuse(thrown: unknown, skillId?: string, reason?: string) {
    const failure = refusal(thrown, skillId);
    const { code, cause } = failure.error;
    this.refusals.set(reason ?? code, (this.refusals.get(reason ?? code) ?? 0) + 1);
    // Its message could quote the request, so only its kind and place are logged.
    if (code === 'INTERNAL_ERROR') {
      const { name, stack } = Object(cause) as Partial<Error>;
      this.given.logger?.error(
        { requestId: failure.metadata.requestId, name, at: stack?.match(/^ +at .*/gm) },
        'request failed',
      );
    }
    return failure;
  }

  close(): void {
    this.keys.close();
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  private run(
    allowance: Allowance | undefined,
    id: string,
    input: unknown,
    context: CallContext,
  ): Promise<SkillResult> {
    return this.runtime.execute(id, input, context).then((result) => {
      if (result.success) return result;
      if (result.metadata.attempts === 0) allowance?.giveBack();
      if (result.error.code !== 'ABORTED' || !this.admission.isDraining) return result;
      // Its caller did not cancel it, and may have it done elsewhere.
      return { ...result, error: refusal(this.admission.unavailability).error };
    });
  }
}
