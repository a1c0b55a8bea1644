import { z } from 'zod';

/** At most `max` calls in any `perMs` milliseconds. */
export const RateLimit = z.object({ max: z.int().positive(), perMs: z.int().positive() });
export type RateLimit = z.infer<typeof RateLimit>;
