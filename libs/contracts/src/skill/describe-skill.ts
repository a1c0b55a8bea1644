import type { ErrorDeclarations } from '../result/error-codes.js';
import { toJsonSchema, type JsonSchema } from '../validation/json-schema.js';
import type { SkillExample } from './definition.js';
import type { Effect } from './effect.js';
import type { AnySkill } from './skill.js';

/** A skill's public contract as plain JSON. */
export interface SkillDescription {
  readonly id: string;
  readonly description: string;
  readonly version: string;
  readonly category?: string;
  readonly effect: Effect;
  readonly requires: readonly string[];
  readonly timeoutMs: number;
  readonly inputSchema: JsonSchema;
  readonly outputSchema: JsonSchema;
  readonly previewSchema?: JsonSchema;
  /** Its own codes; the common ones are in `commonErrors`. */
  readonly errors: ErrorDeclarations;
  readonly examples: readonly SkillExample[];
}

const descriptions = new WeakMap<AnySkill, SkillDescription>();

/** The description is made once and shared: copy it before you change it. */
export function describeSkill(skill: AnySkill): SkillDescription {
  let description = descriptions.get(skill);
  if (!description) {
    const { id, version, category, effect, requires, timeoutMs, errors, examples, previewOutput } =
      skill;
    description = {
      id,
      description: skill.description,
      version,
      ...(category !== undefined && { category }),
      effect,
      requires,
      timeoutMs,
      inputSchema: toJsonSchema(skill.input, 'input'),
      outputSchema: toJsonSchema(skill.output, 'output'),
      ...(previewOutput && { previewSchema: toJsonSchema(previewOutput, 'output') }),
      errors,
      examples,
    };
    descriptions.set(skill, description);
  }
  return description;
}
