import { union, widthOf } from '../page/geometry.js';
import type { Line } from '../page/lines.js';
import { median } from '../page/sequences.js';

/** Deeper indents and wider gaps are cut to this many spaces. */
const MAX_SPACES = 120;

/** Lines of fixed-width type with the indents, gaps and empty lines that they show. */
export function toCode(lines: readonly Line[]): string {
  const { left } = union(lines);
  const advance = median(
    lines.flatMap(({ words }) => words.map((word) => widthOf(word) / word.text.length)),
  );
  const spaces = (width: number, least: number) =>
    ' '.repeat(Math.min(MAX_SPACES, Math.max(least, Math.round(width / advance) || 0)));
  return lines
    .map(({ words, top, size }, row) => {
      const text = words.map(
        (word, index) =>
          spaces(word.left - (words[index - 1]?.right ?? left), Math.min(index, 1)) + word.text,
      );
      return (top - (lines[row - 1]?.bottom ?? top) > 0.9 * size ? '\n' : '') + text.join('');
    })
    .join('\n');
}
