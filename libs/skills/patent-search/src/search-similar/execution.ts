import type { SearchSimilarInput } from './input.js';
import type { SearchSimilarOutput } from './output.js';

export function executeSearchSimilar({ text }: SearchSimilarInput): SearchSimilarOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
