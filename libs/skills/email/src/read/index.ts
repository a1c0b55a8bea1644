import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeRead } from './execution.js';
import { ReadInput } from './input.js';
import { ReadOutput } from './output.js';

export function readSkill() {
  return defineSkill({
    id: 'email.read',
    description: 'Count the words in a text.',
    category: 'communication',
    input: ReadInput,
    output: ReadOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeRead,
  });
}
