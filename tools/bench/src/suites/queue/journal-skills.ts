import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineSkill, defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';

export const EFFECTS = ['read', 'idempotent', 'write'] as const;
export const WORK_MS = 20;

const Numbered = z.object({ number: z.int() });

/** One skill for each effect. Each start is a line in a file, which outlives a killed worker. */
export default defineSkillSet({
  name: 'journal',
  version: '1.0.0',
  config: z.object({}),
  create(_config, { baseDir }) {
    const skillWith = (effect: (typeof EFFECTS)[number]) =>
      defineSkill({
        id: `journal.${effect}`,
        description: 'Note a number, and take a moment.',
        input: Numbered,
        output: Numbered,
        effect,
        async execute(input) {
          appendFileSync(join(baseDir, 'journal'), `${input.number}\n`);
          return sleep(WORK_MS, input);
        },
      });
    return {
      skills: {
        read: skillWith('read'),
        idempotent: skillWith('idempotent'),
        write: skillWith('write'),
      },
    };
  },
});
