import { z } from 'zod';

export const ParseOutput = z.object({ words: z.int().nonnegative() });
export type ParseOutput = z.output<typeof ParseOutput>;
