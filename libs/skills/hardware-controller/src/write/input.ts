import { z } from 'zod';

export const WriteInput = z.object({
  text: z.string().min(1).max(100_000).describe('The text whose words are counted.'),
});
export type WriteInput = z.output<typeof WriteInput>;
