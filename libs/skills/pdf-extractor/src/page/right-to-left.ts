import type { Word } from './model.js';
import { hasRightToLeft } from './scripts.js';
import { count } from './sequences.js';

const MIRRORED: Record<string, string> = { '(': ')', ')': '(', '[': ']', ']': '[' };
const mirror = (bracket: string): string => MIRRORED[bracket] ?? bracket;

export const readsRightToLeft = (lines: readonly { text: string; words: Word[] }[]): boolean =>
  lines.some((line) => hasRightToLeft(line.text)) &&
  isMostlyRightToLeft(lines.flatMap((line) => line.words));

function isMostlyRightToLeft(words: readonly Word[]): boolean {
  const rightToLeft = count(words, (word) => hasRightToLeft(word.text));
  return rightToLeft > 0 && rightToLeft > count(words, (word) => /\p{L}/u.test(word.text)) / 2;
}

/** A line's words in the order in which they are read: runs against the line's direction keep their own. */
export function inLogicalOrder(words: readonly Word[]): readonly Word[] {
  const rightToLeft = isMostlyRightToLeft(words);
  const ordered: Word[] = [];
  let against: Word[] = [];
  let neutral: Word[] = [];
  for (const word of rightToLeft ? words.toReversed() : words) {
    if (!/\p{L}/u.test(word.text)) (against.length > 0 ? neutral : ordered).push(word);
    else if (hasRightToLeft(word.text) === rightToLeft) {
      ordered.push(...against.reverse(), ...neutral, word);
      against = [];
      neutral = [];
    } else against.push(...neutral.splice(0), word);
  }
  const all = [...ordered, ...against.reverse(), ...neutral];
  return rightToLeft
    ? all.map((word) => ({ ...word, text: withLogicalPunctuation(word.text) }))
    : all;
}

/**
 * In a right-to-left line, the stop after a figure or a Latin word stands on its left. Files also disagree on whether
 * a bracket is named for its shape or its meaning, so its place in the word decides.
 */
function withLogicalPunctuation(text: string): string {
  const moved = hasRightToLeft(text)
    ? text
    : text.replace(/^([.,:;!?،؛؟]+)(.+)$/, '$2$1').replace(/^(.+)-$/, '-$1');
  return moved
    .replace(/^[)\]](?=[\p{L}\p{N}])/u, mirror)
    .replace(/(?<=[\p{L}\p{N}\p{M}%])[([](?=[.,:;!?،؛؟]*$)/u, mirror);
}
