import { z } from 'zod';

export const ClassifyOutput = z.object({ words: z.int().nonnegative() });
export type ClassifyOutput = z.output<typeof ClassifyOutput>;
