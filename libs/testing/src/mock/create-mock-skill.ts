import {
  defineSkill,
  type AnySkill,
  type DeepReadonly,
  type SkillCode,
  type SkillContext,
  type SkillData,
  type SkillInput,
} from '@agent-skills/contracts';
import { sampleOutput, samplePreview } from './sample-output.js';

type Data<Real> = DeepReadonly<SkillData<Real>>;

export type MockAnswer<Real> =
  | Data<Real>
  | ((
      input: SkillInput<Real>,
      context: SkillContext<SkillCode<Real>>,
    ) => Data<Real> | Promise<Data<Real>>);

export type MockSkill<Real> = Real & {
  /** The input of every attempt that reached the body, with its defaults. */
  readonly calls: readonly SkillInput<Real>[];
};

/**
 * A skill with the real one's id, schemas and errors, and none of its side effects.
 *
 * @example
 * const query = createMockSkill(db.query, (input, context) => {
 *   throw context.error('QUERY_FAILED', 'no such table');
 * });
 */
export function createMockSkill<Real extends AnySkill>(
  real: Real,
  answer?: NoInfer<MockAnswer<Real>>,
): MockSkill<Real>;
export function createMockSkill(real: AnySkill, answer?: unknown): AnySkill {
  const calls: unknown[] = [];
  const {
    id,
    description,
    version,
    category,
    requires,
    effect,
    errors,
    examples,
    timeoutMs,
    retry,
    input,
    output,
    previewOutput,
  } = real;
  const mock = defineSkill({
    ...{ id, description, version, category, requires, effect, errors, timeoutMs, input, output },
    examples,
    retry: { ...retry, baseDelayMs: 0 },
    // Nothing is ever done, so no failure leaves an outcome unknown, unless the answer commits.
    explicitCommit: true,
    preview: previewOutput && { output: previewOutput, execute: () => samplePreview(real) },
    execute(parsed, context) {
      calls.push(parsed);
      if (typeof answer === 'function')
        return (answer as (...args: unknown[]) => unknown)(parsed, context);
      return answer === undefined ? sampleOutput(real, parsed) : answer;
    },
  });
  return Object.assign(mock, { calls });
}
