import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeExtractClaims } from './execution.js';
import { ExtractClaimsInput } from './input.js';
import { ExtractClaimsOutput } from './output.js';

export function extractClaimsSkill() {
  return defineSkill({
    id: 'pdf.extractClaims',
    description: 'Count the words in a text.',
    category: 'documents',
    input: ExtractClaimsInput,
    output: ExtractClaimsOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeExtractClaims,
  });
}
