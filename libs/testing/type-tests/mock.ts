import { defineSkill } from '@agent-skills/contracts';
import { z } from 'zod';
import { createMockSkill } from '../dist/index.js';

const real = defineSkill({
  id: 'mail.send',
  description: 'Send.',
  input: z.object({ to: z.string() }),
  output: z.object({ state: z.enum(['sent', 'queued']) }),
  errors: { DOWN: { retryable: true } },
  effect: 'write',
  execute: () => ({ state: 'sent' }),
});

export const standIn: typeof real = createMockSkill(real, { state: 'queued' });
export const recipient: string | undefined = createMockSkill(real).calls[0]?.to;

createMockSkill(real, ({ to }, context) => {
  if (to.length === 0) throw context.error('DOWN', 'Down.');
  // @ts-expect-error the real skill has no such code
  if (to.length === 1) throw context.error('UP', 'Up.');
  return { state: 'sent' };
});

// @ts-expect-error the real skill has no such state
createMockSkill(real, { state: 'lost' });
// @ts-expect-error the real skill has no such input
await createMockSkill(real).execute({ recipient: 'a' });
