import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeParse } from './execution.js';
import { ParseInput } from './input.js';
import { ParseOutput } from './output.js';

export function parseSkill() {
  return defineSkill({
    id: 'ipc.parse',
    description: 'Count the words in a text.',
    category: 'patents',
    input: ParseInput,
    output: ParseOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeParse,
  });
}
