import { z } from 'zod';
import { PageStats } from '../schemas/page-stats.js';

export const HighlightPreview = z.object({
  path: z.string(),
  highlights: z
    .array(z.object({ matches: z.int(), pageNumbers: z.array(z.int()) }))
    .describe('In the order of the input. For blocks, matches counts them.'),
  encryptionRemoved: z.boolean().describe('The original is encrypted, and the copy is not.'),
  pageStats: PageStats,
  warnings: z.array(z.string()),
});
export type HighlightPreview = z.output<typeof HighlightPreview>;

export const HighlightOutput = HighlightPreview.extend({ size: z.int().describe('In bytes.') });
export type HighlightOutput = z.output<typeof HighlightOutput>;
