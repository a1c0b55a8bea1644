import type { Middleware, RateLimit, SkillCall, SkillResult } from '@agent-skills/contracts';
import { rateLimitError } from '@agent-skills/kit/rate-limit';
import { scopeOf } from '../call/call-scope.js';
import { pause, remainingMs, waitWithin } from '../call/wait.js';
import { matcher } from '../patterns.js';
import { DEFAULT_CALLER } from '../permission/callers.js';
import type { Policies, Throttle } from '../policies.js';
import { Gate } from './gate.js';
import type { RateLimitStore } from './rate-limit-store.js';

type Next = () => Promise<SkillResult>;

interface Limit {
  readonly key: string;
  readonly name: string;
  readonly gate: Gate | undefined;
  readonly rateLimit: RateLimit | undefined;
}

/** Concurrency and rate limits: for each caller, for each pattern of skills, and in all. */
export class Limits {
  private readonly overall: Limit;
  private readonly byCaller = new Map<string, Limit>();
  private readonly byPattern: readonly { matches: (id: string) => boolean; limit: Limit }[];
  private readonly bySkill = new Map<string, readonly Limit[]>();
  private readonly maxWaitMs: number;

  constructor(
    { limits, callers = {} }: Policies,
    private readonly store: RateLimitStore,
  ) {
    const limitFor = (key: string, name: string, { concurrency, rateLimit }: Throttle): Limit => {
      const gate =
        concurrency === undefined ? undefined : new Gate(name, concurrency, limits.maxWaiting);
      return { key, name, gate, rateLimit };
    };
    this.maxWaitMs = limits.maxWaitMs;
    this.overall = limitFor('all', 'The runtime', limits);
    this.byPattern = Object.entries(limits.skills).map(([pattern, throttle]) => ({
      matches: matcher([pattern]),
      limit: limitFor(`skill:${pattern}`, pattern, throttle),
    }));
    for (const [name, rule] of Object.entries(callers)) {
      if (rule.concurrency ?? rule.rateLimit)
        this.byCaller.set(name, limitFor(`caller:${name}`, `The caller "${name}"`, rule));
    }
  }

  readonly middleware: Middleware = (call, next) => {
    const { origin, caller } = scopeOf(call);
    const ofSkill = this.ofSkill(call.skill.id);
    // A call made by a skill runs in its parent's turn: waiting for another could never end.
    if (origin?.body) {
      const held = origin.scope.chain.flatMap((id) => this.ofSkill(id));
      const limits = ofSkill.map((limit) =>
        held.includes(limit) ? { ...limit, gate: undefined } : limit,
      );
      return limits.length === 0 ? next() : this.inTurn(call, next, limits);
    }
    const ofCaller = this.byCaller.get(caller ?? DEFAULT_CALLER);
    const { gate, rateLimit } = this.overall;
    if (ofCaller || ofSkill.length > 0 || rateLimit || !gate?.tryEnter())
      return this.inTurn(call, next, [...(ofCaller ? [ofCaller] : []), ...ofSkill, this.overall]);
    return next().then((result) => {
      gate.leave();
      return result;
    });
  };

  private ofSkill(id: string): readonly Limit[] {
    let limits = this.bySkill.get(id);
    if (!limits) {
      limits = this.byPattern.filter(({ matches }) => matches(id)).map(({ limit }) => limit);
      this.bySkill.set(id, limits);
    }
    return limits;
  }

  /** Narrow limits come first, so that a call never holds a wide one while it waits. */
  private async inTurn(
    call: SkillCall,
    next: Next,
    limits: readonly Limit[],
  ): Promise<SkillResult> {
    const giveUpAt = performance.now() + Math.min(this.maxWaitMs, remainingMs(call));
    const patienceMs = () => Math.max(0, giveUpAt - performance.now());
    const entered: Gate[] = [];
    try {
      for (const { key, name, gate, rateLimit } of limits) {
        if (gate) {
          if (!gate.tryEnter()) await gate.enter(call, patienceMs());
          entered.push(gate);
        }
        if (!rateLimit) continue;
        const reserved = this.store.reserve(key, rateLimit, patienceMs());
        const { granted, waitMs } =
          'then' in reserved ? await waitWithin(call, reserved, 'the rate limit store') : reserved;
        if (!granted) throw rateLimitError(name, rateLimit, waitMs);
        if (waitMs > 0) await pause(call.options.signal, waitMs);
      }
      return await next();
    } finally {
      for (const gate of entered) gate.leave();
    }
  }
}
