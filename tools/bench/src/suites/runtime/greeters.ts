import { defineSkill, defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';

export function greeter(index: number) {
  return defineSkill({
    id: `greeter.greet${index}`,
    description: 'Greet a person by name.',
    input: z.object({ name: z.string().min(1) }),
    output: z.object({ text: z.string() }),
    effect: 'read',
    execute: ({ name }) => Promise.resolve({ text: `Hello, ${name}` }),
  });
}

/** A package of `count` trivial skills, for the command to load. */
export default defineSkillSet({
  name: 'greeters',
  config: z.object({ count: z.int() }),
  create: ({ count }) => ({
    skills: {},
    configured: Array.from({ length: count }, (_, index) => greeter(index)),
  }),
});
