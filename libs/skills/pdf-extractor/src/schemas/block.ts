import { z } from 'zod';

export const BoundingBox = z
  .object({ x1: z.number(), y1: z.number(), x2: z.number(), y2: z.number() })
  .describe("Points in the page's own coordinates, origin bottom left.");

/** A piece of text and where it stands. Each operation has its own types. */
export function blockOf<const Types extends readonly string[]>(types: Types) {
  return z.object({
    text: z.string(),
    bbox: BoundingBox,
    pageNumber: z.int(),
    confidence: z.number(),
    type: z.enum(types),
  });
}
