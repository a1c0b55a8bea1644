import type { QueryInput } from './input.js';
import type { QueryOutput } from './output.js';

export function executeQuery({ text }: QueryInput): QueryOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
