import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeClassify } from './execution.js';
import { ClassifyInput } from './input.js';
import { ClassifyOutput } from './output.js';

export function classifySkill() {
  return defineSkill({
    id: 'ipc.classify',
    description:
      'International Patent Classification from a title, offline, in English and Chinese.',
    category: 'patents',
    input: ClassifyInput,
    output: ClassifyOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeClassify,
  });
}
