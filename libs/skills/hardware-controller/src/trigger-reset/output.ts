import { z } from 'zod';

export const TriggerResetPreview = z.object({ action: z.string(), cooldownMs: z.int() });
export type TriggerResetPreview = z.output<typeof TriggerResetPreview>;

export const TriggerResetOutput = TriggerResetPreview.extend({
  backAfterMs: z.int(),
  confirmed: z
    .boolean()
    .describe('True if its boot point changed. Otherwise it took the reset and answers again.'),
});
export type TriggerResetOutput = z.output<typeof TriggerResetOutput>;
