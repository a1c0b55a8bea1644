import { defineSkill } from '@agent-skills/contracts';
import { errors } from '../errors.js';
import { executeDescribe } from './execution.js';
import { DescribeInput } from './input.js';
import { DescribeOutput } from './output.js';

export function describeSkill() {
  return defineSkill({
    id: 'hardware.describe',
    description: 'Count the words in a text.',
    category: 'hardware',
    input: DescribeInput,
    output: DescribeOutput,
    errors,
    effect: 'read',
    examples: [{ input: { text: 'one two three' }, output: { words: 3 } }],
    execute: executeDescribe,
  });
}
