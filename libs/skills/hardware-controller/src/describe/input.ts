import { z } from 'zod';
import { Name } from '../points/point.js';

export const DescribeInput = z.object({
  device: Name.optional().describe('Default: all.'),
  search: Name.optional().describe('Only points with this in their name or description.'),
  offset: z.int().min(0).optional().describe('nextOffset of a truncated result.'),
});
export type DescribeInput = z.output<typeof DescribeInput>;
