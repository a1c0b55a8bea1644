import { z } from 'zod';

export const ClassifyOutput = z.object({
  predictions: z
    .array(
      z.object({
        symbol: z.string(),
        label: z.string(),
        confidence: z
          .number()
          .min(0)
          .max(1)
          .describe("The chance that it is one of the patent's symbols."),
        evidence: z.array(z.string()).describe('The words that weighed most.'),
      }),
    )
    .describe('Best first. Empty if the text has no known word.'),
  edition: z.string(),
});
export type ClassifyOutput = z.output<typeof ClassifyOutput>;
