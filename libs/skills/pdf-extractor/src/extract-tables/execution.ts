import type { ExtractTablesInput } from './input.js';
import type { ExtractTablesOutput } from './output.js';

export function executeExtractTables({ text }: ExtractTablesInput): ExtractTablesOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
