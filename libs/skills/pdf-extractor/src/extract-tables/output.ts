import { z } from 'zod';

export const ExtractTablesOutput = z.object({ words: z.int().nonnegative() });
export type ExtractTablesOutput = z.output<typeof ExtractTablesOutput>;
