import type { Word } from './model.js';
import { isUnspaced } from './scripts.js';

/** First parts of compounds that keep their hyphen, and seldom start a word that has none. */
const COMPOUND_START =
  /^(?:self|non|well|cross|half|high|low|long|short|full|two|three|four|five|first|third|anti|semi)$/;
const TRAILING_PART = /[\p{L}-]{1,40}(?=[-‐]$)/u;
const LEADING_PART = /^\p{Ll}[\p{L}-]*/u;

/** Says whether a word, in lower case, occurs elsewhere. */
export type Vocabulary = (word: string) => boolean;

export function vocabularyOf(words: readonly Word[]): Vocabulary {
  let known: Set<string> | undefined;
  return (candidate) => {
    // The halves of broken words are no evidence for themselves.
    known ??= new Set(
      words
        .filter((_, index) => index === 0 || !words[index - 1]?.text.endsWith('-'))
        .map((word) => word.text)
        .join(' ')
        .toLowerCase()
        .split(/[\s.,;:()"“”]+/),
    );
    return known.has(candidate);
  };
}

/** Runs the lines of a paragraph together, and mends the words that were broken at their ends. */
export function joinLines(lines: readonly string[], knows: Vocabulary = () => false): string {
  let text = '';
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    text += next === undefined ? line : leadInto(line, next, knows);
  });
  return text;
}

/** A line's text with the ending that the next line needs. */
export function leadInto(line: string, next: string, knows: Vocabulary = () => false): string {
  const last = line.charAt(line.length - 1);
  if (last === '-' || last === '‐') {
    if (line.endsWith(' -') || /^(?:and|or|und|oder) /.test(next)) return `${line} `;
    const head = TRAILING_PART.exec(line.slice(line.lastIndexOf(' ') + 1))?.[0].toLowerCase();
    const tail = LEADING_PART.exec(next)?.[0];
    return head && tail && !isCompound(head, tail, knows) ? line.slice(0, -1) : line;
  }
  if (isUnspaced(last.charCodeAt(0)) || isUnspaced(next.charCodeAt(0))) return line;
  return (last === '–' || last === '—' || last === '/') && line.at(-2) !== ' ' ? line : `${line} `;
}

function isCompound(head: string, tail: string, knows: Vocabulary): boolean {
  if (head.length === 1 || head.includes('-') || tail.includes('-')) return true;
  if (knows(head + tail)) return false;
  if (knows(`${head}-${tail}`)) return true;
  return (
    tail.length > 3 &&
    (COMPOUND_START.test(head) || (head.length > 3 && knows(head) && knows(tail)))
  );
}
