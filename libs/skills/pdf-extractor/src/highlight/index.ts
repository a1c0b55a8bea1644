import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeHighlight } from './execution.js';
import { HighlightInput } from './input.js';
import { HighlightOutput } from './output.js';

export function highlightSkill() {
  return defineSkill({
    id: 'pdf.highlight',
    description: 'Count the words in a text.',
    category: 'documents',
    input: HighlightInput,
    output: HighlightOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeHighlight,
  });
}
