import { z } from 'zod';

export const Place = z.object({
  symbol: z.string(),
  level: z.enum(['section', 'class', 'subclass', 'mainGroup', 'subgroup']),
  label: z.string(),
  title: z.string().optional().describe('The official title, if a title list is configured.'),
});
export type Place = z.output<typeof Place>;

export const DescribeOutput = z.object({
  matches: z.array(Place.extend({ parents: z.array(Place).describe('From the section down.') })),
  children: z.array(Place).optional().describe('For a symbol, the places under it.'),
  truncated: z.boolean(),
  nextOffset: z.int().optional().describe('Pass it as offset to get the rest.'),
  note: z.string().optional(),
});
export type DescribeOutput = z.output<typeof DescribeOutput>;
