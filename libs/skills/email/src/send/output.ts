import { z } from 'zod';

export const SendOutput = z.object({ words: z.int().nonnegative() });
export type SendOutput = z.output<typeof SendOutput>;
