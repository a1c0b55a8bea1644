import { z } from 'zod';

export const SearchOutput = z.object({ words: z.int().nonnegative() });
export type SearchOutput = z.output<typeof SearchOutput>;
