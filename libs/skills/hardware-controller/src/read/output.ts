import { z } from 'zod';

export const ReadOutput = z.object({ words: z.int().nonnegative() });
export type ReadOutput = z.output<typeof ReadOutput>;
