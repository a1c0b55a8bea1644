import { similarity, wordsOf } from './similarity.js';

const IMAGE = /!\[[^\]]*\]\([^)]*\)/;
const COMMENT = /<!--[^]*?-->/;
const TAG = /<\/?[a-z][^>]*>/;
const ENTITY = /&\w+;/;
const MARKUP = new RegExp(
  [IMAGE, COMMENT, TAG, ENTITY].map(({ source }) => source).join('|'),
  'gi',
);
const SAME_HEADING = 0.85;

const contentOf = (markdown: string): string[] => wordsOf(markdown.replace(MARKUP, ' '));
const headingsOf = (markdown: string): string[][] =>
  (markdown.match(/^#{1,6} +.+$/gm) ?? []).map((line) => Array.from(contentOf(line).join('')));

/** The right words in the right order, those in tables included. */
export const scoreOrder = (truth: string, found: string): number =>
  similarity(contentOf(truth), contentOf(found));

/** The F1 of the headings, whatever their levels, or undefined for a page that has none. */
export function scoreHeadings(truth: string, found: string): number | undefined {
  const expected = headingsOf(truth);
  if (expected.length === 0) return undefined;
  const predicted = headingsOf(found);
  const matched = new Set<string[]>();
  for (const heading of expected) {
    const match = predicted.find(
      (other) => !matched.has(other) && similarity(heading, other) >= SAME_HEADING,
    );
    if (match) matched.add(match);
  }
  return (2 * matched.size) / (expected.length + predicted.length);
}
