import { tokenize } from '@agent-skills/kit/text-tokens';
import type { Passage } from './features.js';

export interface PatentText {
  readonly title?: string;
  readonly abstract?: string;
  readonly claims?: string;
}

/** The first claims define the invention. The rest repeat them, and would drown the abstract. */
const CLAIM_TOKENS = 300;
const CLAIM_CHARACTERS = 20_000;

export function passagesOf({ title, abstract, claims }: PatentText): Passage[] {
  const passages: Passage[] = [];
  if (abstract) passages.push({ tokens: tokenize(abstract), weight: 1, isTitle: false });
  if (claims) {
    const tokens = tokenize(claims.slice(0, CLAIM_CHARACTERS)).slice(0, CLAIM_TOKENS);
    passages.push({ tokens, weight: abstract ? 0.5 : 1, isTitle: false });
  }
  const bodies = passages.filter(({ tokens }) => tokens.length > 0);
  if (!title) return bodies;
  return [{ tokens: tokenize(title), weight: bodies.length > 0 ? 2 : 1, isTitle: true }, ...bodies];
}

export type Language = 'en' | 'zh';

/** Chinese patents often hold English terms, and seldom the other way round. */
export function languageOf(passages: readonly Passage[]): Language {
  let lead = 0;
  for (const { tokens } of passages)
    for (const { kind, text } of tokens)
      lead += kind === 'han' ? text.length : kind === 'word' ? -1 : 0;
  return lead > 0 ? 'zh' : 'en';
}
