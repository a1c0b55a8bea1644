import { setTimeout as sleep } from 'node:timers/promises';
import { defineSkill } from '@agent-skills/contracts';
import { z } from 'zod';

/** Skills that note each start in `journal`. With `hold`, they wait until `release(tag)`. */
export function createSkills(journal = [], { version = '1.0.0' } = {}) {
  const released = new Set();
  const skill = (name, effect, parts?) =>
    defineSkill({
      id: `test.${name}`,
      version,
      description: 'Note that it ran.',
      input: z.object({
        tag: z.string(),
        hold: z.boolean().default(false),
        size: z.int().optional(),
      }),
      output: z.object({ tag: z.string() }),
      effect,
      async execute({ tag, hold, size }, context) {
        journal.push(tag);
        context.progress({ completed: 1, total: 2 });
        while (hold && !released.has(tag)) await sleep(10, undefined, { signal: context.signal });
        return { tag: size ? 'x'.repeat(size) : tag };
      },
      ...parts,
    });
  const skills = [
    skill('read', 'read'),
    skill('put', 'idempotent'),
    skill('write', 'write'),
    skill('erase', 'destructive'),
    skill('delegate', 'read', {
      execute: async (input, context) => (await context.call('test.write', input)).data,
    }),
  ];
  return { skills, release: (tag) => released.add(tag) };
}
