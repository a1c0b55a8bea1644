import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeRequest } from './execution.js';
import { RequestInput } from './input.js';
import { RequestOutput } from './output.js';

export function requestSkill() {
  return defineSkill({
    id: 'http.request',
    description: 'HTTP that is safe to hand to a model, and any OpenAPI file as typed skills.',
    category: 'integration',
    input: RequestInput,
    output: RequestOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeRequest,
  });
}
