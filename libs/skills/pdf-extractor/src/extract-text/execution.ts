import type { ExtractTextInput } from './input.js';
import type { ExtractTextOutput } from './output.js';

export function executeExtractText({ text }: ExtractTextInput): ExtractTextOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
