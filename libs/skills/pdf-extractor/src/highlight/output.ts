import { z } from 'zod';

export const HighlightOutput = z.object({ words: z.int().nonnegative() });
export type HighlightOutput = z.output<typeof HighlightOutput>;
