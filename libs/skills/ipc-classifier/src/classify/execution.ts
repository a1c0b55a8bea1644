import type { ClassifyInput } from './input.js';
import type { ClassifyOutput } from './output.js';

export function executeClassify({ text }: ClassifyInput): ClassifyOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
