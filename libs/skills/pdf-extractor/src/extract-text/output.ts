import { z } from 'zod';

export const ExtractTextOutput = z.object({ words: z.int().nonnegative() });
export type ExtractTextOutput = z.output<typeof ExtractTextOutput>;
