import { z } from 'zod';

export const QueryOutput = z.object({ words: z.int().nonnegative() });
export type QueryOutput = z.output<typeof QueryOutput>;
