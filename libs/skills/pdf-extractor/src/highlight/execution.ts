import type { HighlightInput } from './input.js';
import type { HighlightOutput } from './output.js';

export function executeHighlight({ text }: HighlightInput): HighlightOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
