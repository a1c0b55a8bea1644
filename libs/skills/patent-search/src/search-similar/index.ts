import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeSearchSimilar } from './execution.js';
import { SearchSimilarInput } from './input.js';
import { SearchSimilarOutput } from './output.js';

export function searchSimilarSkill() {
  return defineSkill({
    id: 'patent.searchSimilar',
    description: 'Count the words in a text.',
    category: 'patents',
    input: SearchSimilarInput,
    output: SearchSimilarOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeSearchSimilar,
  });
}
