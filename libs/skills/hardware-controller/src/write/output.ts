import { z } from 'zod';
import { Value } from '../points/point.js';

const Change = z.object({
  old: Value.nullable().describe('Null if it could not be read.'),
  new: Value,
  unit: z.string().optional(),
});
export type Change = z.output<typeof Change>;

export const WriteOutput = z.object({
  values: z.record(
    z.string(),
    Change.extend({ verified: z.boolean().describe('Whether it was read back.') }),
  ),
});
export type WriteOutput = z.output<typeof WriteOutput>;

export const WritePreview = z.object({ values: z.record(z.string(), Change) });
export type WritePreview = z.output<typeof WritePreview>;
