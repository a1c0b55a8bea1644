import { randomUUID } from 'node:crypto';
import {
  closestNames,
  hasCommitPoint,
  isSkillError,
  resultError,
  SkillError,
  type Logger,
  type Middleware,
  type SkillFailure,
  type SkillResult,
} from '@agent-skills/contracts';
import type { Observer } from '../observability/observer.js';
import { inSpan, isTracing } from '../observability/tracing.js';
import type { Callers } from '../permission/callers.js';
import type { Entry, Registry } from '../registry/registry.js';
import type { SkillSupply } from '../registry/skill-supply.js';
import type { CallContext } from './call-context.js';
import { CallScope, scopeOf, type Origin, type ScopeHost } from './call-scope.js';
import { waitWithin } from './wait.js';

const DEEPEST_CHAIN = 16;
const LONGEST_QUOTED_ID = 200;

interface DispatcherParts {
  readonly registry: Registry;
  readonly callers: Callers;
  readonly observer: Observer;
  readonly policies: readonly Middleware[];
  readonly logger: Logger | undefined;
  readonly supply: SkillSupply | undefined;
}

const accept: Middleware = (call, next) => {
  scopeOf(call).accepted = call;
  return next();
};

// A write made through `context.call` is its parent's too, which so is never retried past it.
const commitParent: Middleware = (call, next) => {
  if (hasCommitPoint(call.effect) && !call.dryRun) {
    for (let { origin } = scopeOf(call); origin; origin = origin.scope.origin)
      origin.body?.commit();
  }
  return next();
};

const announceWrite: Middleware = async (call, next) => {
  if (hasCommitPoint(call.effect) && !call.dryRun)
    await waitWithin(call, scopeOf(call).job?.beforeWrite(), 'the job queue');
  return next();
};

/** Finds the skill for a call, refuses what the caller may not do, and starts the call path. */
export class Dispatcher implements ScopeHost {
  readonly logger: Logger | undefined;
  closing = false;
  private running = 0;
  private onIdle: (() => void) | undefined;
  private readonly middleware: readonly Middleware[];
  private readonly nestedMiddleware: readonly Middleware[];

  constructor(private readonly parts: DispatcherParts) {
    this.logger = parts.logger;
    this.middleware = [accept, ...parts.policies];
    this.nestedMiddleware = [...this.middleware, commitParent];
  }

  dispatch(
    id: string,
    input: unknown,
    context: CallContext,
    origin?: Origin,
  ): Promise<SkillResult> {
    const scope = new CallScope(this, input, context, origin);
    scope.middleware = origin ? this.nestedMiddleware : this.middleware;
    if (scope.job)
      scope.middleware = scope.middleware.toSpliced(this.middleware.length, 0, announceWrite);
    if (origin && origin.body === undefined) origin.scope.standIn = scope;
    this.running++;
    const { supply } = this.parts;
    return supply?.lacks(id)
      ? supply.provide(id).then(
          () => this.start(id, scope, context),
          (thrown: unknown) => this.finish(scope, refusal(id, scope, thrown)),
        )
      : this.start(id, scope, context);
  }

  /** Takes a call only as far as `middleware`, which answers for it. */
  async inspect(
    id: string,
    input: unknown,
    context: CallContext,
    middleware: Middleware,
  ): Promise<SkillResult> {
    const scope = new CallScope(this, input, context, undefined);
    scope.middleware = [middleware];
    try {
      if (this.parts.supply?.lacks(id)) await this.parts.supply.provide(id);
      return await this.admit(id, scope, context).skill.execute(input, scope);
    } catch (thrown) {
      return refusal(id, scope, thrown);
    }
  }

  idle(): Promise<void> {
    return new Promise((resolve) => {
      if (this.running === 0) resolve();
      else this.onIdle = resolve;
    });
  }

  private start(id: string, scope: CallScope, context: CallContext): Promise<SkillResult> {
    let entry: Entry;
    try {
      entry = this.admit(id, scope, context);
    } catch (thrown) {
      return Promise.resolve(this.finish(scope, refusal(id, scope, thrown)));
    }
    const { skill, tally } = entry;
    tally.active++;
    const answer = isTracing()
      ? inSpan(skill, scope, context.traceparent, () => skill.execute(scope.rawInput, scope))
      : skill.execute(scope.rawInput, scope);
    return answer.then((result) => {
      tally.active--;
      return this.finish(scope, result);
    });
  }

  private admit(id: string, scope: CallScope, context: CallContext): Entry {
    const { registry, callers } = this.parts;
    const { origin, caller } = scope;
    if (typeof id !== 'string')
      throw new SkillError('SKILL_NOT_FOUND', 'A skill id must be a string.');
    const entry = registry.resolve(id, context);
    if (!entry) throw this.notFound(id, context);
    const { skill } = entry;
    scope.entry = entry;
    callers.check(caller, skill);
    if (origin) checkChain(scope.chain);
    else if (this.closing) throw new SkillError('OVERLOADED', 'The runtime is shutting down.');
    if (origin?.body)
      scope.timeoutMs = Math.min(skill.timeoutMs, Math.ceil(origin.body.remainingMs));
    return entry;
  }

  private notFound(idAndRange: string, context: CallContext): SkillError {
    const { registry, callers, supply } = this.parts;
    const [id = '', range = context.version] = idAndRange.slice(0, LONGEST_QUOTED_ID).split('@');
    const visible = registry
      .list({})
      .filter((skill) => callers.allows(context.caller, skill))
      .map((skill) => skill.id);
    if (visible.includes(id)) {
      const versions = registry.versions(id);
      return new SkillError('SKILL_NOT_FOUND', `No version of ${id} matches "${String(range)}".`, {
        hint: `Its versions are ${versions.join(', ')}.`,
        details: { versions },
      });
    }
    const closest = closestNames(id, visible);
    return new SkillError('SKILL_NOT_FOUND', `There is no skill "${id}".`, {
      hint: supply?.hintFor(id) ?? choicesHint(closest, visible),
      details: { closest },
    });
  }

  private finish(scope: CallScope, result: SkillResult): SkillResult {
    this.parts.observer.finished(scope, result);
    if (--this.running === 0) this.onIdle?.();
    return result;
  }
}

function checkChain(chain: readonly string[]): void {
  const path = chain.join(' → ');
  if (new Set(chain).size < chain.length)
    throw new SkillError(
      'PERMISSION_DENIED',
      `Skills may not call each other in a cycle: ${path}.`,
    );
  if (chain.length > DEEPEST_CHAIN)
    throw new SkillError('LIMIT_EXCEEDED', `Calls nest deeper than ${DEEPEST_CHAIN}: ${path}.`);
}

function choicesHint(closest: readonly string[], all: readonly string[]): string {
  if (closest.length > 0) return `Did you mean ${closest.join(' or ')}?`;
  if (all.length === 0) return 'No skills are available.';
  return `The skills are ${all.slice(0, 30).join(', ')}${all.length > 30 ? ' and more' : ''}.`;
}

/** The result of a call that never reached a skill. */
function refusal(id: unknown, scope: CallScope, thrown: unknown): SkillFailure {
  const error = isSkillError(thrown)
    ? thrown
    : new SkillError('INTERNAL_ERROR', 'The call could not be started.', { cause: thrown });
  const { requestId = randomUUID(), traceId, entry } = scope;
  return {
    success: false,
    error: resultError(error.code, error.message, error),
    durationMs: 0,
    metadata: {
      skillId: entry?.skill.id ?? (typeof id === 'string' ? id.slice(0, LONGEST_QUOTED_ID) : ''),
      version: entry?.skill.version ?? '',
      requestId,
      attempts: 0,
      ...(traceId !== undefined && { traceId }),
    },
  };
}
