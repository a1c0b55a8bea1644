import type { WriteInput } from './input.js';
import type { WriteOutput } from './output.js';

export function executeWrite({ text }: WriteInput): WriteOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
