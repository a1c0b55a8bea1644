import type { AnySkill, Middleware, SkillCall, SkillResult } from '@agent-skills/contracts';
import { scopeOf } from '../call/call-scope.js';
import type { Policies } from '../policies.js';
import { targetFailed } from './target-failed.js';

export interface CircuitState {
  readonly skillId: string;
  readonly version: string;
  readonly target?: string;
  readonly state: 'closed' | 'open' | 'half-open';
  /** In a row. */
  readonly failures: number;
  readonly lastCode: string;
  readonly retryAfterMs: number;
}

interface Circuit {
  failures: number;
  lastCode: string;
  openUntil: number;
  /** The one call that may find out whether the target is back. */
  probe: SkillCall | undefined;
}

/** Input can name a target, so their number needs a bound. */
const MOST_TARGETS = 1000;

/** One circuit for each skill version and target. A healthy target has no state at all. */
export class Breaker {
  private readonly circuits = new Map<AnySkill, Map<string | undefined, Circuit>>();

  constructor(private readonly policy: Exclude<Policies['breaker'], false>) {}

  get states(): CircuitState[] {
    return [...this.circuits].flatMap(([{ id, version }, targets]) =>
      [...targets].map(([target, circuit]): CircuitState => {
        const { failures, lastCode } = circuit;
        const retryAfterMs = pauseLeft(circuit);
        const state =
          failures < this.policy.failures ? 'closed' : retryAfterMs > 0 ? 'open' : 'half-open';
        return {
          skillId: id,
          version,
          ...(target !== undefined && { target }),
          state,
          failures,
          lastCode,
          retryAfterMs,
        };
      }),
    );
  }

  readonly middleware: Middleware = (call, next) => {
    // A preview need not touch the target, so it can neither open nor close a circuit.
    if (call.dryRun && call.effect !== 'read') return next();
    const circuit = this.circuits.get(call.skill)?.get(call.target);
    if (circuit && circuit.failures >= this.policy.failures) {
      if (circuit.probe || pauseLeft(circuit) > 0) return refuse(call, circuit);
      circuit.probe = call;
    }
    return next().then((result) => {
      if (circuit?.probe === call) circuit.probe = undefined;
      if (result.success) this.circuits.get(call.skill)?.delete(call.target);
      else if (result.metadata.attempts > 0 && targetFailed(call, result.error))
        this.count(call, result.error.code);
      return result;
    });
  };

  private count(call: SkillCall, code: string): void {
    const { skill, target } = call;
    const targets = this.circuits.get(skill) ?? new Map<string | undefined, Circuit>();
    const circuit = targets.get(target) ?? {
      failures: 0,
      lastCode: code,
      openUntil: 0,
      probe: undefined,
    };
    this.circuits.set(skill, targets.set(target, circuit));
    if (targets.size > MOST_TARGETS) targets.delete(targets.keys().next().value);
    circuit.lastCode = code;
    if (++circuit.failures < this.policy.failures) return;
    circuit.openUntil = performance.now() + this.policy.resetMs;
    if (circuit.failures === this.policy.failures)
      scopeOf(call).log?.warn({ target, code }, 'circuit opened');
  }
}

function pauseLeft({ openUntil }: Circuit): number {
  return Math.max(0, Math.ceil(openUntil - performance.now()));
}

function refuse(call: SkillCall, circuit: Circuit): SkillResult {
  const where = call.target === undefined ? call.skill.id : `${call.skill.id} on "${call.target}"`;
  // While a probe runs, the pause is over and its answer is not in.
  const retryAfterMs = pauseLeft(circuit) || 1000;
  return call.fail(
    'CIRCUIT_OPEN',
    `${where} failed ${circuit.failures} times in a row, last with ${circuit.lastCode}, so calls are paused.`,
    { hint: `Nothing was done. Try again in ${retryAfterMs} ms.`, retryAfterMs },
  );
}
