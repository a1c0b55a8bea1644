import { z } from 'zod';

export const SearchSimilarOutput = z.object({
  patents: z.array(
    z.object({
      id: z.string(),
      title: z.string().optional(),
      abstract: z.string().optional(),
      abstractTruncated: z.literal(true).optional(),
      ipc: z.array(z.string()),
      date: z.string().optional(),
      score: z.number().describe('Comparable only within one search.'),
      matchingWords: z.array(z.string()).describe('The most telling first.'),
    }),
  ),
  truncated: z.boolean().describe('More patents match: raise limit, or narrow the search.'),
  undated: z.int().optional().describe('Matches that "before" left out for having no date.'),
});
export type SearchSimilarOutput = z.output<typeof SearchSimilarOutput>;
