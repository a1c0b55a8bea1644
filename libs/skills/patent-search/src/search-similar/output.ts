import { z } from 'zod';

export const SearchSimilarOutput = z.object({ words: z.int().nonnegative() });
export type SearchSimilarOutput = z.output<typeof SearchSimilarOutput>;
