import { z } from 'zod';

export const RequestOutput = z.object({ words: z.int().nonnegative() });
export type RequestOutput = z.output<typeof RequestOutput>;
