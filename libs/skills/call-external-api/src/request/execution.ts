import type { RequestInput } from './input.js';
import type { RequestOutput } from './output.js';

export function executeRequest({ text }: RequestInput): RequestOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
