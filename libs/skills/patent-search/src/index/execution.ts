import type { IndexInput } from './input.js';
import type { IndexOutput } from './output.js';

export function executeIndex({ text }: IndexInput): IndexOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
