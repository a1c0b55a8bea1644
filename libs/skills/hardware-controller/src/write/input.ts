import { z } from 'zod';
import { DeviceName } from '../devices/operation.js';
import { Value } from '../points/point.js';

const MOST_POINTS = 200;

export const WriteInput = z.object({
  device: DeviceName,
  values: z
    .record(z.string(), Value)
    .refine((values) => Object.keys(values).length > 0, 'name at least one point')
    .refine((values) => Object.keys(values).length <= MOST_POINTS, `at most ${MOST_POINTS} points`)
    .describe('New values by point name, in engineering units. Written in this order.'),
});
export type WriteInput = z.output<typeof WriteInput>;
