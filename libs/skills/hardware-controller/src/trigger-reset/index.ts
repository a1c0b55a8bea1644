import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeTriggerReset } from './execution.js';
import { TriggerResetInput } from './input.js';
import { TriggerResetOutput } from './output.js';

export function triggerResetSkill() {
  return defineSkill({
    id: 'hardware.triggerReset',
    description: 'Count the words in a text.',
    category: 'hardware',
    input: TriggerResetInput,
    output: TriggerResetOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeTriggerReset,
  });
}
