import type { ReadInput } from './input.js';
import type { ReadOutput } from './output.js';

export function executeRead({ text }: ReadInput): ReadOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
