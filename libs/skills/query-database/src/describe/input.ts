import { z } from 'zod';
import { TextValue } from '../query/input.js';

export function describeInput(connectionId: z.ZodType<string, string>) {
  return z.object({
    connectionId,
    tables: z
      .array(z.string().min(1).max(300))
      .max(50)
      .optional()
      .describe('Tables to describe in full. Without it, tables are listed.'),
    search: TextValue.max(200)
      .optional()
      .describe('List only tables with these words in their name, comment or columns.'),
    limit: z.int().min(1).max(1_000).default(100).describe('The most tables to list.'),
    offset: z.int().min(0).default(0),
  });
}
export type DescribeInput = z.output<ReturnType<typeof describeInput>>;
