import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeRead } from './execution.js';
import { ReadInput } from './input.js';
import { ReadOutput } from './output.js';

export function readSkill() {
  return defineSkill({
    id: 'hardware.read',
    description: 'PLCs, edge computers and cameras, with limits that a model cannot pass.',
    category: 'hardware',
    input: ReadInput,
    output: ReadOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeRead,
  });
}
