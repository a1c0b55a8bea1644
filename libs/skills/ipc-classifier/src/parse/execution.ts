import type { ParseInput } from './input.js';
import type { ParseOutput } from './output.js';

export function executeParse({ text }: ParseInput): ParseOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
