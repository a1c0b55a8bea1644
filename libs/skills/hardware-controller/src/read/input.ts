import { z } from 'zod';
import { DeviceName } from '../devices/operation.js';
import { Name } from '../points/point.js';

export const ReadInput = z.object({
  device: DeviceName,
  points: z.array(Name).min(1).max(10_000).optional().describe('Default: all, 500 at a time.'),
  offset: z.int().min(0).optional().describe('nextOffset of a truncated result.'),
});
export type ReadInput = z.output<typeof ReadInput>;
