import { z } from 'zod';

export const TriggerResetOutput = z.object({ words: z.int().nonnegative() });
export type TriggerResetOutput = z.output<typeof TriggerResetOutput>;
