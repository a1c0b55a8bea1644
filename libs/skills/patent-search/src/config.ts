import { ReadRoots } from '@agent-skills/kit/files';
import { z } from 'zod';

export const Config = z.object({
  index: z
    .string()
    .min(1)
    .optional()
    .describe('The SQLite file of the index. patent.index creates it.'),
  roots: ReadRoots,
});
export type Config = z.output<typeof Config>;
