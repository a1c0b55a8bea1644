import type { TriggerResetInput } from './input.js';
import type { TriggerResetOutput } from './output.js';

export function executeTriggerReset({ text }: TriggerResetInput): TriggerResetOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
