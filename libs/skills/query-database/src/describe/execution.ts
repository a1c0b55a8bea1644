import type { DescribeInput } from './input.js';
import type { DescribeOutput } from './output.js';

export function executeDescribe({ text }: DescribeInput): DescribeOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
