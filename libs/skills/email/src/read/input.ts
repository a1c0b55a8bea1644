import { z } from 'zod';

export const ReadInput = z.object({
  text: z.string().min(1).max(100_000).describe('The text whose words are counted.'),
});
export type ReadInput = z.output<typeof ReadInput>;
