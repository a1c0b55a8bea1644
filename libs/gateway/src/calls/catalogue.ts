import { describeSkill, type AnySkill } from '@agent-skills/contracts';
import type { Runtime } from '@agent-skills/runtime';
import type { SkillDetails, SkillSummary } from '../api.js';

export interface SkillFilter {
  readonly category?: string | undefined;
  /** Words that must all occur in the id, category or description. */
  readonly q?: string | undefined;
}

export function findSkills(
  runtime: Runtime,
  caller: string | undefined,
  { category, q = '' }: SkillFilter,
): AnySkill[] {
  const words = q.toLowerCase().split(/\s+/);
  return runtime.list({ caller }).filter((skill) => {
    if (category && skill.category?.toLowerCase() !== category.toLowerCase()) return false;
    const text = `${skill.id} ${skill.category ?? ''} ${skill.description}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function summarise(runtime: Runtime, skill: AnySkill): SkillSummary {
  const { id, description, version, category, effect } = skill;
  return {
    id,
    description,
    version,
    category,
    effect,
    mayNeedApproval: runtime.mayNeedApproval(skill),
  };
}

export function detail(runtime: Runtime, skill: AnySkill): SkillDetails {
  return {
    ...describeSkill(skill),
    ...summarise(runtime, skill),
    versions: runtime.versions(skill.id),
  };
}
