import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeExtractTables } from './execution.js';
import { ExtractTablesInput } from './input.js';
import { ExtractTablesOutput } from './output.js';

export function extractTablesSkill() {
  return defineSkill({
    id: 'pdf.extractTables',
    description: 'Count the words in a text.',
    category: 'documents',
    input: ExtractTablesInput,
    output: ExtractTablesOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeExtractTables,
  });
}
