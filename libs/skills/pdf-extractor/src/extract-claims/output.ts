import { z } from 'zod';
import { blockOf } from '../schemas/block.js';
import { PageStats } from '../schemas/page-stats.js';

export const PatentBlock = blockOf(['claim', 'title', 'description', 'other']);
export type PatentBlock = z.output<typeof PatentBlock>;

export const Claim = z.object({
  number: z.int(),
  text: z.string().describe('Without its number.'),
  dependsOn: z.array(z.int()).describe('Empty for an independent claim.'),
  canceled: z.boolean(),
  blocks: z.array(PatentBlock).describe('One for each column that it stands in.'),
});
export type Claim = z.output<typeof Claim>;

export const ExtractClaimsOutput = z.object({
  claims: z.array(Claim),
  title: z.string().optional(),
  abstract: z.string().optional(),
  publicationNumber: z.string().optional().describe('Such as US6285999B1.'),
  ipc: z.array(z.string()),
  language: z.string().describe("The claims' language: en, zh, de or fr."),
  ocrLayer: z
    .boolean()
    .describe(
      'The claims are the text of an earlier OCR, whose errors confidence does not show. ocr: "always" reads them afresh.',
    ),
  frontPageBlocks: z
    .array(PatentBlock)
    .describe('Where the title, the abstract (description), the number and the IPC (other) stand.'),
  pageStats: PageStats,
  warnings: z
    .array(z.string())
    .describe('What does not add up after a second reading, and where amended claims stand.'),
});
export type ExtractClaimsOutput = z.output<typeof ExtractClaimsOutput>;
