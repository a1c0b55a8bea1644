import type { DeepReadonly } from '@agent-skills/contracts';
import { z } from 'zod';
import { MaxCharacters, PdfInput } from '../schemas/pdf-input.js';

export const ExtractTextInput = PdfInput.extend({
  format: z.enum(['markdown', 'text', 'blocks']).default('markdown'),
  maxCharacters: MaxCharacters,
});
export type ExtractTextInput = DeepReadonly<z.output<typeof ExtractTextInput>>;
