import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeSearch } from './execution.js';
import { SearchInput } from './input.js';
import { SearchOutput } from './output.js';

export function searchSkill() {
  return defineSkill({
    id: 'email.search',
    description: 'Count the words in a text.',
    category: 'communication',
    input: SearchInput,
    output: SearchOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeSearch,
  });
}
