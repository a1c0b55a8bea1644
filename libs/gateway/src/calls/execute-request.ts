import { WireContext } from '@agent-skills/runtime';
import { z } from 'zod';

export const ExecuteBody = z.object({
  skillId: z.string().min(1).max(256),
  version: z
    .string()
    .min(1)
    .max(256)
    .optional()
    .describe('A semver range. The default is the newest version.'),
  input: z.unknown().optional(),
  context: WireContext.optional(),
});
