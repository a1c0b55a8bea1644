import { z } from 'zod';

export const IndexOutput = z.object({ words: z.int().nonnegative() });
export type IndexOutput = z.output<typeof IndexOutput>;
