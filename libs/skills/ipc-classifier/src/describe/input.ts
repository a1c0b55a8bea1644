import { z } from 'zod';

export const DescribeInput = z
  .object({
    symbol: z.string().min(1).max(100).optional().describe('Such as "G06" or "G06F 17/30".'),
    query: z.string().min(1).max(200).optional().describe('Keywords, instead of a symbol.'),
    limit: z
      .int()
      .min(1)
      .max(500)
      .optional()
      .describe('The default is 10 matches, or 50 children.'),
    offset: z.int().nonnegative().default(0),
  })
  .refine(({ symbol, query }) => (symbol === undefined) !== (query === undefined), {
    error: 'give either a symbol or a query',
  });
export type DescribeInput = z.output<typeof DescribeInput>;
