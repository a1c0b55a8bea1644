import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeWrite } from './execution.js';
import { WriteInput } from './input.js';
import { WriteOutput } from './output.js';

export function writeSkill() {
  return defineSkill({
    id: 'hardware.write',
    description: 'Count the words in a text.',
    category: 'hardware',
    input: WriteInput,
    output: WriteOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeWrite,
  });
}
