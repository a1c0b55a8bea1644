import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeExtractText } from './execution.js';
import { ExtractTextInput } from './input.js';
import { ExtractTextOutput } from './output.js';

export function extractTextSkill() {
  return defineSkill({
    id: 'pdf.extractText',
    description:
      'Text, Markdown, tables and patent claims with exact positions from any PDF, scans included.',
    category: 'documents',
    input: ExtractTextInput,
    output: ExtractTextOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeExtractText,
  });
}
