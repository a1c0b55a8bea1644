import { z } from 'zod';

export const ExtractClaimsOutput = z.object({ words: z.int().nonnegative() });
export type ExtractClaimsOutput = z.output<typeof ExtractClaimsOutput>;
