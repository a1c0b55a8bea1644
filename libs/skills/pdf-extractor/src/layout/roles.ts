import { isProseLine } from '../page/prose.js';
import { readsRightToLeft } from '../page/right-to-left.js';
import { partition } from '../page/sequences.js';
import {
  endsSentence,
  mayGoOn,
  startsLikeCaption,
  startsWithBullet,
  startsWithEnumerator,
} from '../page/wording.js';
import type { BlockType } from './blocks.js';
import type { Passage } from './passage.js';
import type { TypeStyle } from './type-style.js';

/** "Table 2 shows" starts a sentence, not a caption. */
const MENTION = /^\S+\s+\S*\d[a-z]?,?\s+\p{Ll}/u;
const PARAGRAPH_NUMBER = /^\[\d{4}\]/;
const NOTE_MARK = /^(?:\d{1,3}(?!\d)|[*†‡⁰¹²³⁴-⁹])/;

/** The role that a paragraph's own wording and type give it. */
export function roleOf(text: string, style: TypeStyle, body: TypeStyle): BlockType {
  if (style.monospace && !body.monospace && !(style.bold && style.size > 1.12 * body.size))
    return 'code';
  if (startsLikeCaption(text) && !MENTION.test(text)) return 'caption';
  if (PARAGRAPH_NUMBER.test(text)) return 'paragraph';
  return startsWithBullet(text) || startsWithEnumerator(text) ? 'list-item' : 'paragraph';
}

const start = ({ lines, left, right }: Passage): number =>
  readsRightToLeft(lines) ? -right : (lines[0]?.left ?? left);

/** Nests each list item under the nearest earlier one that starts further out. */
export function nestLists(passages: readonly Passage[]): void {
  let parents: Passage[] = [];
  for (const passage of passages) {
    if (passage.type !== 'list-item') {
      parents = [];
      continue;
    }
    parents = parents.filter(
      (parent) =>
        parent.column === passage.column &&
        start(parent) < start(passage) - 0.9 * passage.style.size,
    );
    passage.level = parents.push(passage);
  }
}

/** Moves the notes at the foot of each column behind the page's text, so that they interrupt no sentence. */
export function gatherFootnotes(passages: Passage[], body: TypeStyle, height: number): Passage[] {
  const isSmall = ({ style, type }: Passage) =>
    style.font !== '' && style.size < 0.93 * body.size && type !== 'table';
  const content = passages.filter((passage) => !passage.edge);
  const lastLarge = new Map(
    content.filter((passage) => !isSmall(passage)).map((passage) => [passage.column, passage]),
  );
  let previous: Passage | undefined;
  for (const passage of content) {
    const follows = previous?.type === 'footnote' && previous.column === passage.column;
    const text = lastLarge.get(passage.column);
    const isAtFoot = text ? text.top < passage.top : passage.top > 0.7 * height;
    const starts = isAtFoot && NOTE_MARK.test(passage.text) && /\p{L}{3}/u.test(passage.text);
    if (isSmall(passage) && (follows || starts)) passage.type = 'footnote';
    previous = passage;
  }
  // The rest of a note from the page before has no mark.
  content.forEach((passage, index) => {
    const next = content[index + 1];
    const adjoins =
      next?.type === 'footnote' &&
      next.column === passage.column &&
      next.top - passage.bottom < next.style.size;
    if (adjoins && passage.type === 'paragraph' && passage.style.size === next.style.size)
      passage.type = 'footnote';
  });
  const [footers, others] = partition(passages, (passage) => passage.edge === 'footer');
  const [notes, text] = partition(others, (passage) => passage.type === 'footnote');
  return [...text, ...notes, ...footers];
}

/** Marks the paragraphs that finish a sentence from the column before. */
export function linkColumns(passages: readonly Passage[]): void {
  passages.forEach((passage, index) => {
    const previous = passages[index - 1];
    if (
      !previous ||
      previous.column === passage.column ||
      previous.edge ||
      passage.edge ||
      passage.type !== 'paragraph'
    )
      return;
    const isOpen =
      (previous.type === 'paragraph' || previous.type === 'list-item') &&
      (previous.lines.length > 1 || previous.lines.some(isProseLine)) &&
      !endsSentence(previous.text);
    const isAlike =
      Math.abs(previous.style.size - passage.style.size) <
      (passage.style.font ? 0.05 : 0.3) * passage.style.size;
    if (isOpen && isAlike && mayGoOn(passage.text)) passage.continues = true;
  });
}
