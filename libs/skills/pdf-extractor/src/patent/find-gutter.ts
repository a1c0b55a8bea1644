import type { Page, Word } from '../page/model.js';
import { count } from '../page/sequences.js';

/** The strip between a patent's two columns, if it has two. */
export interface Gutter {
  readonly left: number;
  readonly right: number;
}

// In points of a page 600 wide. Offices leave just the room for a line number.
const NARROWEST = 6;
const WIDEST = 24;

/** The emptiest upright strip near the middle of the page. Line numbers, being short, do not count. */
export function findGutter(words: readonly Word[], pageWidth: number): Gutter {
  const unit = pageWidth / 600;
  const [from, to] = [250, 350];
  const cover = new Array<number>(to - from).fill(0);
  for (const { text, left, right } of words) {
    if (text.length < 3 && text.charCodeAt(0) < 0x2e80) continue;
    const end = Math.min(to, right / unit) - from;
    for (let x = Math.max(0, Math.round(left / unit) - from); x < end; x++)
      cover[x] = (cover[x] ?? 0) + 1;
  }
  const sums = cover
    .slice(0, -NARROWEST)
    .map((_, x) => cover.slice(x, x + NARROWEST).reduce((sum, count) => sum + count, 0));
  const least = Math.min(...sums);
  const start = sums.indexOf(least);
  const low = least / NARROWEST + 0.15 * (Math.max(...cover) - least / NARROWEST);
  let [left, right] = [start, start + NARROWEST];
  while ((cover[left - 1] ?? Infinity) <= low) left--;
  while ((cover[right] ?? Infinity) <= low) right++;
  return { left: (from + left) * unit, right: (from + Math.min(right, left + WIDEST)) * unit };
}

/** A front page has too many gaps for that, but the field codes of its right column mark the edge. */
export function frontPageGutter({ words, width: pageWidth, height: pageHeight }: Page): Gutter {
  const edges = words
    .filter(
      ({ text, left }) =>
        /^[([]\d\d[)\]]/.test(text) && left > 0.47 * pageWidth && left < 0.56 * pageWidth,
    )
    .map(({ left }) => left);
  const width = (NARROWEST * pageWidth) / 600;
  const candidates = edges
    .sort((a, b) => a - b)
    .map((edge) => ({ left: edge - 2 - width, right: edge - 2 }));
  // The codes in the heading stand further right than those of the column.
  const clear = candidates.find(
    ({ left, right }) =>
      count(
        words,
        (word) =>
          word.left < right &&
          word.right > left &&
          word.top > 0.17 * pageHeight &&
          word.top < 0.45 * pageHeight,
      ) <= 4,
  );
  return clear ?? findGutter(words, pageWidth);
}
