import type { DeepReadonly } from '@agent-skills/contracts';
import type { z } from 'zod';
import { MaxCharacters, PdfInput } from '../schemas/pdf-input.js';

export const ExtractTablesInput = PdfInput.extend({ maxCharacters: MaxCharacters });
export type ExtractTablesInput = DeepReadonly<z.output<typeof ExtractTablesInput>>;
