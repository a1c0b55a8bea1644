import type { SendInput } from './input.js';
import type { SendOutput } from './output.js';

export function executeSend({ text }: SendInput): SendOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
