import { performance } from 'node:perf_hooks';
import type { AnySkill, Effect, Middleware, SkillCall, SkillResult } from '@agent-skills/contracts';
import { scopeOf } from '../call/call-scope.js';
import { hashInput } from '../call/hash-input.js';
import { waitUpTo } from '../call/wait.js';
import { matcher } from '../patterns.js';
import type { Policies } from '../policies.js';
import type { Approver } from './approver.js';

/** Holds a destructive call, or one that the operator names, until a person says yes. */
export class Approval {
  private readonly isNamed: (id: string) => boolean;
  /** For each open question, a function that ends it unanswered. */
  private readonly open = new Set<() => void>();

  constructor(
    private readonly policy: Policies['approval'],
    private readonly approve: Approver | undefined,
  ) {
    this.isNamed = matcher(policy.require);
  }

  covers(skill: AnySkill, effect: Effect): boolean {
    return effect === 'destructive' || this.isNamed(skill.id);
  }

  isNeeded({ skill, effect, dryRun }: SkillCall): boolean {
    // The dry run of a read is the read itself, so it is no way around the question.
    return this.covers(skill, effect) && (!dryRun || effect === 'read');
  }

  /** How long this call may wait for a person, on top of its deadline. */
  longestWaitMs(call: SkillCall): number {
    return this.isNeeded(call) ? this.policy.timeoutMs : 0;
  }

  withdrawAll(): void {
    for (const withdraw of this.open) withdraw();
  }

  readonly middleware: Middleware = (call, next) =>
    this.isNeeded(call) ? this.hold(call, next) : next();

  private async hold(call: SkillCall, next: () => Promise<SkillResult>): Promise<SkillResult> {
    const scope = scopeOf(call);
    const { id } = call.skill;
    const approve = scope.approve ?? this.approve;
    const askedAt = performance.now();
    const answer = approve && (await this.ask(call, approve));
    call.deadline += performance.now() - askedAt;
    if (answer === false) {
      return call.fail(
        'APPROVAL_REQUIRED',
        `A person declined this call of ${id}. Nothing was done.`,
        {
          hint: 'Do not try it again unless the user asks you to.',
          details: { declined: true },
        },
      );
    }
    if (answer !== true) {
      return call.fail(
        'APPROVAL_REQUIRED',
        `${id} needs a person's approval, and got none. Nothing was done.`,
        {
          hint: 'Tell the user. No input can give it: the host must ask, through "approve" in code, a prompt or --yes in the command, or elicitation in MCP.',
        },
      );
    }
    // Parts of an input that the schema passes through are still the caller's own objects.
    if (hashInput(call.input) !== scope.inputHash)
      return call.fail(
        'APPROVAL_REQUIRED',
        `The input of ${id} changed after it was shown for approval. Nothing was done.`,
      );
    return next();
  }

  private async ask(call: SkillCall, approve: Approver): Promise<unknown> {
    const { skill, effect, target, input, requestId } = call;
    const { inputHash, caller, userId, signal, origin } = scopeOf(call);
    const question = new AbortController();
    const withdraw = () => question.abort();
    const withdrawn = new Promise<undefined>((resolve) => {
      question.signal.addEventListener('abort', () => resolve(undefined));
    });
    this.open.add(withdraw);
    try {
      const answer = approve({
        ...{ skillId: skill.id, version: skill.version, effect, target, input, inputHash },
        ...{ requestId, caller, userId, nested: origin !== undefined, signal: question.signal },
      });
      return await waitUpTo(
        signal,
        this.policy.timeoutMs,
        Promise.race([answer, withdrawn]),
        () => undefined,
      );
    } finally {
      this.open.delete(withdraw);
      withdraw();
    }
  }
}
