import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeIndex } from './execution.js';
import { IndexInput } from './input.js';
import { IndexOutput } from './output.js';

export function indexSkill() {
  return defineSkill({
    id: 'patent.index',
    description:
      'Index patents in a local SQLite file and find similar ones, in English and Chinese.',
    category: 'patents',
    input: IndexInput,
    output: IndexOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeIndex,
  });
}
