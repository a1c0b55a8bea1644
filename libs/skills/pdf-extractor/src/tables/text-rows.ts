import { centerY } from '../page/geometry.js';
import { isWideGap, type Line, makeLine, splitLine } from '../page/lines.js';
import type { Box, Word } from '../page/model.js';
import { firstIndex } from '../page/sequences.js';
import { isLeader, isListMarker, isValue } from '../page/wording.js';
import type { Ruling } from './rulings.js';

/** A line of a table, cut into the pieces that may be cells. */
export interface TextRow extends Box {
  size: number;
  pieces: Line[];
}

const TRAILING_LEADER = /\.{3,}$|…{2,}\.*$/;
/** What may follow a space inside one figure. */
const THOUSANDS = /^(?:\d{3}\b|\()/;
const CURRENCY = /^\p{Sc}$/u;

export const inOnePiece = (line: Line): TextRow => withPieces(line, [line]);

export function withPieces(
  { left, top, right, bottom, size }: Omit<TextRow, 'pieces'>,
  pieces: Line[],
): TextRow {
  return { left, top, right, bottom, size, pieces };
}

export function toTextRow(line: Line, vertical: readonly Ruling[] = []): TextRow {
  const y = centerY(line);
  const walls = vertical.filter((ruling) => ruling.from <= y && y <= ruling.to);
  const isWalled = (left: Word, right: Word) => {
    const wall = walls[firstIndex(walls, (ruling) => ruling.at > (left.left + left.right) / 2)];
    return wall !== undefined && wall.at < (right.left + right.right) / 2;
  };
  const pieces = splitLine(withoutLeaders(line), (left, right) => {
    if (walls.length > 0 && isWalled(left, right)) return true;
    const gap = (right.left - left.right) / line.size;
    if (gap < 0.3) return false;
    if (gap < 0.42 && THOUSANDS.test(right.text)) return false;
    if (CURRENCY.test(left.text) && isValue(right.text)) return false;
    if (gap < 2.5 && left.text.length === 1 && '•▪●'.includes(left.text)) return false;
    // Columns of figures stand closer than columns of words.
    return (
      isWideGap(left, right) ||
      (isFigure(left.text) && (isFigure(right.text) || CURRENCY.test(right.text)))
    );
  });
  return withPieces(line, pieces);
}

const isFigure = (text: string): boolean =>
  /\d/.test(text) && isValue(text) && !isListMarker(text) && !text.endsWith(',');

function withoutLeaders(line: Line): Line {
  if (!/\. ?\. ?\. ?\.|……/.test(line.text)) return line;
  const isDots = (word: Word | undefined) => word !== undefined && isLeader(word.text);
  const words = line.words
    .filter(
      (word, index, all) =>
        !isDots(word) ||
        !(word.text.length > 3 || isDots(all[index - 1]) || isDots(all[index + 1])),
    )
    .map((word) => {
      const text = word.text.replace(TRAILING_LEADER, '');
      if (!text || text === word.text) return word;
      return {
        ...word,
        text,
        right: Math.min(word.right - word.size, word.left + 0.5 * word.size * text.length),
      };
    });
  return words.length > 0 ? makeLine(words, line.order) : line;
}
