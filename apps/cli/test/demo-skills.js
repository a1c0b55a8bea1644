import { setTimeout } from 'node:timers/promises';
import { defineSkill, defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';

const skill = (name, effect, execute) =>
  defineSkill({
    id: `demo.${name}`,
    description: `The ${name} demo.`,
    input: z.looseObject({}),
    output: z.unknown(),
    effect,
    execute,
  });

export default defineSkillSet({
  name: 'demo',
  config: z.object({}),
  create(_config, { workingDir }) {
    const written = [];
    return {
      skills: {
        echo: skill(
          'echo',
          'read',
          async (input) => (input.waitMs && (await setTimeout(input.waitMs)), input),
        ),
        append: skill(
          'append',
          'write',
          async ({ waitMs }) => (await setTimeout(waitMs), written.push(waitMs)),
        ),
        where: skill('where', 'read', () => (console.log('chatter'), workingDir)),
        erase: skill(
          'erase',
          'destructive',
          (_input, { progress }) => (progress({ completed: 1, total: 2 }), 'erased'),
        ),
        crash: skill('crash', 'read', () => null.length),
        deaf: skill('deaf', 'read', () => setTimeout(600_000)),
      },
    };
  },
});
