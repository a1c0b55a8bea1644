import { z } from 'zod';

export const ParseOutput = z.object({
  symbols: z.array(
    z.object({
      symbol: z.string(),
      section: z.string(),
      class: z.string(),
      subclass: z.string(),
      mainGroup: z.string().optional(),
      subgroup: z.string().optional(),
      version: z.string().optional(),
    }),
  ),
  unparsed: z.array(z.string()).describe('Pieces that are no symbol, or are ambiguous.'),
});
export type ParseOutput = z.output<typeof ParseOutput>;
