import { z } from 'zod';

export const ParseInput = z.object({ text: z.string().max(100_000) });
export type ParseInput = z.output<typeof ParseInput>;
