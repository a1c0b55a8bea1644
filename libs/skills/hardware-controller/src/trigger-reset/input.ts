import { z } from 'zod';

export const TriggerResetInput = z.object({
  text: z.string().min(1).max(100_000).describe('The text whose words are counted.'),
});
export type TriggerResetInput = z.output<typeof TriggerResetInput>;
