import { z } from 'zod';
import { SkillError } from '../result/skill-error.js';
import { defineSkill } from '../skill/define-skill.js';
import type { AnySkill } from '../skill/skill.js';

/** Stands in for a fixed skill whose configuration is missing. */
export function unconfiguredSkill({ id, description, version }: AnySkill, hint: string): AnySkill {
  return defineSkill({
    id,
    description,
    version,
    input: z.unknown(),
    output: z.never(),
    effect: 'read',
    execute() {
      throw new SkillError('CONFIG_INVALID', `${id} is not configured.`, { hint });
    },
  });
}
