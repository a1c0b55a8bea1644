import { parseInput, SkillError } from '@agent-skills/contracts';
import { Policies } from './policies.js';
import { checkReferences } from './registry/check-references.js';
import type { Runtime, RuntimeOptions, SkillsById, SkillSource, TypedRuntime } from './runtime.js';
import { isRuntime, SkillRuntime } from './skill-runtime.js';

/**
 * Puts skills and skill sets under one set of policies. It throws a `SkillError` with the code
 * `CONFIG_INVALID` or `INCOMPATIBLE_SKILL_VERSION`.
 *
 * @example
 * const runtime = createRuntime({ skills: [db], callers: { analyst: { allow: ['db.*'] } } });
 * const result = await runtime.execute('db.query', input, { caller: 'analyst' });
 */
export function createRuntime<Source extends SkillSource>(
  options: RuntimeOptions<Source>,
): TypedRuntime<SkillsById<Source>>;
export function createRuntime({
  skills,
  logger,
  approve,
  stores,
  ...given
}: RuntimeOptions): Runtime {
  const policies = parsePolicies(given);
  const runtime = new SkillRuntime(policies, { logger, approve, stores });
  for (const source of skills) runtime.registry.add(source);
  checkReferences(policies, runtime.registry);
  return runtime;
}

/** What adapters and transports take. */
export type RuntimeOrSkills = Runtime | SkillSource | readonly SkillSource[];

/** Bare skills get a runtime with the default policies, so that nothing is served without one. */
export function toRuntime(source: RuntimeOrSkills): Runtime {
  return isRuntime(source) ? source : createRuntime({ skills: [source].flat() });
}

function parsePolicies(given: unknown): Policies {
  const parsed = parseInput(Policies, given, { name: 'options' });
  if (parsed.success) return parsed.data;
  throw new SkillError('CONFIG_INVALID', `Invalid options for the runtime. ${parsed.message}`, {
    details: parsed.details,
  });
}
