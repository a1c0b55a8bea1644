import type { AnySkill, Health, Middleware, SkillResult } from '@agent-skills/contracts';
import { Approval } from './approval/approval.js';
import { MemoryApprovalStore } from './approval/approval-store.js';
import type { CallContext } from './call/call-context.js';
import { Dispatcher } from './call/dispatcher.js';
import { waitUpTo } from './call/wait.js';
import { Idempotency } from './idempotency/idempotency.js';
import { MemoryIdempotencyStore } from './idempotency/idempotency-store.js';
import type { CallRecord } from './observability/call-record.js';
import { createMetrics } from './observability/metrics.js';
import { Observer } from './observability/observer.js';
import { Tallies } from './observability/tallies.js';
import { Callers } from './permission/callers.js';
import type { Policies } from './policies.js';
import { Registry } from './registry/registry.js';
import type { SkillSupply } from './registry/skill-supply.js';
import { Breaker } from './resilience/breaker.js';
import { fallback } from './resilience/fallback.js';
import { checkCircuits, checkSet, checkSupply } from './resilience/health.js';
import { Limits } from './resilience/limits.js';
import { MemoryGuard } from './resilience/memory-guard.js';
import { MemoryRateLimitStore } from './resilience/rate-limit-store.js';
import type { CallCheck, Runtime, RuntimeOptions, Stores, Viewer } from './runtime.js';

const marker = Symbol.for('agent-skills.runtime');

/** It also knows runtimes from another copy of this package. */
export function isRuntime(value: unknown): value is Runtime {
  return typeof value === 'object' && value !== null && marker in value;
}

/** What only code can give a runtime. */
export type Collaborators = Pick<RuntimeOptions, 'logger' | 'approve' | 'stores'>;

/** Puts the parts together. The order of the policies is decided here. */
export class SkillRuntime implements Runtime {
  readonly [marker] = true;
  readonly registry: Registry;
  readonly stores: Stores;
  readonly hasApprover: boolean;
  private readonly tallies = new Tallies();
  private readonly callers: Callers;
  private readonly approval: Approval;
  private readonly breaker: Breaker | undefined;
  private readonly memory: MemoryGuard;
  private readonly observer: Observer;
  private readonly dispatcher: Dispatcher;
  private metricsRegistry: Runtime['metrics'] | undefined;
  private closed: Promise<void> | undefined;

  constructor(
    policies: Policies,
    { logger, approve, stores = {} }: Collaborators,
    private readonly supply?: SkillSupply,
  ) {
    this.stores = {
      idempotency: stores.idempotency ?? new MemoryIdempotencyStore(policies.idempotency),
      rateLimits: stores.rateLimits ?? new MemoryRateLimitStore(),
      approvals: stores.approvals ?? new MemoryApprovalStore(),
    };
    this.hasApprover = approve !== undefined;
    this.registry = new Registry(policies.canaries, this.tallies);
    this.callers = new Callers(policies.callers);
    this.approval = new Approval(policies.approval, approve);
    this.breaker = policies.breaker ? new Breaker(policies.breaker) : undefined;
    this.memory = new MemoryGuard(policies.limits.minFreeMemoryMb);
    this.observer = new Observer(this.tallies, logger);
    // A repeat needs no second yes, a call that waits for a person holds no turn, and an open
    // circuit answers without queueing.
    const middleware = [
      new Idempotency(this.stores.idempotency, (call) => this.approval.longestWaitMs(call))
        .middleware,
      this.approval.middleware,
      Object.keys(policies.fallbacks).length > 0 ? fallback(policies.fallbacks) : undefined,
      this.breaker?.middleware,
      this.memory.middleware,
      new Limits(policies, this.stores.rateLimits).middleware,
    ].filter((step) => step !== undefined);
    const { registry, callers, observer } = this;
    this.dispatcher = new Dispatcher({
      registry,
      callers,
      observer,
      policies: middleware,
      logger,
      supply,
    });
  }

  readonly execute = (id: string, input: unknown, context?: CallContext | null) =>
    this.dispatcher.dispatch(id, input, context ?? {});

  check(id: string, input: unknown, context: CallContext = {}): Promise<SkillResult<CallCheck>> {
    const answer: Middleware = (call) => {
      const { skill, requestId, effect, target } = call;
      const data: CallCheck = {
        input: call.input,
        effect,
        target,
        needsApproval: this.approval.isNeeded(call),
      };
      const metadata = { skillId: skill.id, version: skill.version, requestId, attempts: 0 };
      return { success: true, data, durationMs: 0, metadata };
    };
    return this.dispatcher.inspect(id, input, context, answer) as Promise<SkillResult<CallCheck>>;
  }

  list(viewer: Viewer = {}): AnySkill[] {
    return this.registry.list(viewer).filter((skill) => this.callers.allows(viewer.caller, skill));
  }

  get(id: string, viewer: Viewer = {}): AnySkill | undefined {
    const skill = this.registry.resolve(id, viewer)?.skill;
    const isListed = skill && this.registry.versions(skill.id).length > 0;
    return isListed && this.callers.allows(viewer.caller, skill) ? skill : undefined;
  }

  get ids(): string[] {
    return this.registry.ids;
  }

  versions(id: string): string[] {
    return this.registry.versions(id);
  }

  mayNeedApproval(skill: AnySkill): boolean {
    return this.approval.covers(skill, skill.effect);
  }

  onCall(listener: (record: CallRecord) => void): () => void {
    this.observer.listeners.add(listener);
    return () => this.observer.listeners.delete(listener);
  }

  get metrics() {
    return (this.metricsRegistry ??= createMetrics(this.tallies));
  }

  circuits() {
    return this.breaker?.states ?? [];
  }

  canaries() {
    return [...this.registry.canaries.values()].map(({ state }) => state);
  }

  async init(): Promise<void> {
    await Promise.all(this.registry.sets.map((set) => set.init()));
  }

  async health({ timeoutMs = 10_000 } = {}): Promise<Health> {
    // Asking a closed set would make it connect again.
    if (this.closed)
      return {
        healthy: false,
        checks: [{ name: 'runtime', healthy: false, message: 'It is shutting down.' }],
      };
    const ofSets = await Promise.all([
      ...this.registry.sets.map((set) => checkSet(set, timeoutMs)),
      checkSupply(this.supply, timeoutMs),
    ]);
    const { shortage } = this.memory;
    const checks = [
      ...ofSets.flat(),
      ...checkCircuits(this.circuits()),
      ...(shortage ? [shortage] : []),
    ];
    return { healthy: checks.every(({ healthy }) => healthy), checks };
  }

  close({ timeoutMs = Infinity } = {}): Promise<void> {
    return (this.closed ??= this.drain(timeoutMs));
  }

  private async drain(timeoutMs: number): Promise<void> {
    this.dispatcher.closing = true;
    this.approval.withdrawAll();
    await waitUpTo(undefined, timeoutMs, this.dispatcher.idle(), () => undefined);
    const closings = await Promise.allSettled(this.registry.sets.map((set) => set.close()));
    for (const closing of closings) if (closing.status === 'rejected') throw closing.reason;
  }
}
