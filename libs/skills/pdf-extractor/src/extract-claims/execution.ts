import type { ExtractClaimsInput } from './input.js';
import type { ExtractClaimsOutput } from './output.js';

export function executeExtractClaims({ text }: ExtractClaimsInput): ExtractClaimsOutput {
  return { words: text.match(/\S+/g)?.length ?? 0 };
}
