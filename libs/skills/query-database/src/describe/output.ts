import { z } from 'zod';

export const DescribeOutput = z.object({ words: z.int().nonnegative() });
export type DescribeOutput = z.output<typeof DescribeOutput>;
