import { z } from 'zod';

export const WriteOutput = z.object({ words: z.int().nonnegative() });
export type WriteOutput = z.output<typeof WriteOutput>;
