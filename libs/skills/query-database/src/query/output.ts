import type { JsonValue } from '@agent-skills/contracts';
import { z } from 'zod';

const Cell = z.unknown() as z.ZodType<JsonValue, JsonValue>;

export const QueryOutput = z.object({
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
  rows: z
    .array(z.array(Cell))
    .describe(
      'In column order. Decimals and integers beyond 2^53 are strings, and binary is base64.',
    ),
  rowCount: z.int().describe('Of the rows returned.'),
  truncated: z.boolean().describe('Whether more rows follow, or a cell was cut.'),
  nextOffset: z.int().optional(),
  cutCells: z.array(z.object({ row: z.int(), column: z.int(), length: z.int() })).optional(),
  hint: z.string().optional(),
});
export type QueryOutput = z.output<typeof QueryOutput>;
