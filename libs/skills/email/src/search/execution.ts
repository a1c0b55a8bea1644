import type { SearchInput } from './input.js';
import type { SearchOutput } from './output.js';

export function executeSearch({ text }: SearchInput): SearchOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
