import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeSend } from './execution.js';
import { SendInput } from './input.js';
import { SendOutput } from './output.js';

export function sendSkill() {
  return defineSkill({
    id: 'email.send',
    description: 'Send mail once, to whom the operator allows, and read the replies.',
    category: 'communication',
    input: SendInput,
    output: SendOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeSend,
  });
}
