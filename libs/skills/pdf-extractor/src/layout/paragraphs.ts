import { centerX, union, widthOf } from '../page/geometry.js';
import { hasTab, isMostlyRightToLeft, type Line } from '../page/lines.js';
import type { Box } from '../page/model.js';
import { hasRightToLeft, isUnspaced } from '../page/scripts.js';
import { commonest, splitRuns } from '../page/sequences.js';
import {
  endsOpenly,
  endsSentence,
  startsInLowerCase,
  startsLikeCaption,
  startsLikeNote,
  startsWithBullet,
  startsWithEnumerator,
} from '../page/wording.js';
import { isEstimated } from './type-style.js';

/** The size of a page's running text, and the distance between its baselines in ems. */
export interface BodyText {
  size: number;
  leading: number;
}

const pitchOf = (above: Line, below: Line): number => below.baseline - above.baseline;

/** The usual distance between the baselines of a paragraph, in ems. */
export function leadingOf(columns: readonly (readonly Line[])[]): number {
  const pitches = columns.flatMap((lines) =>
    lines.flatMap((line, index) => {
      const above = lines[index - 1];
      const wraps =
        above &&
        widthOf(above) > 10 * above.size &&
        !endsSentence(above.text) &&
        isSameSize(above, line);
      return wraps && (startsInLowerCase(line.text) || line.text.charCodeAt(0) > 0x500)
        ? [pitchOf(above, line) / line.size]
        : [];
    }),
  );
  return (
    commonest(
      pitches.filter((pitch) => pitch < 3),
      (pitch) => Math.round(pitch * 20) / 20,
    ) ?? 1.3
  );
}

function isSameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) <= (isEstimated(a) ? 0.3 : 0.06) * Math.max(a.size, b.size);
}

/** Groups the lines of one column into paragraphs, by their type, spacing, indents and lengths. */
export function toParagraphs(lines: readonly Line[], body: BodyText): Line[][] {
  // Mirrored, right-to-left text has its indents and short lines where other text has them.
  const mirrored =
    lines.some((line) => hasRightToLeft(line.text)) &&
    isMostlyRightToLeft(lines.flatMap((line) => line.words));
  const shapes = mirrored
    ? lines.map((line) => ({ ...line, left: -line.right, right: -line.left }))
    : lines;
  const column = union(shapes);
  let index = 0;
  const runs = splitRuns(shapes, (above, line, paragraph) => {
    index++;
    return startsParagraph(paragraph, above, line, shapes[index + 1], column, body);
  });
  let end = 0;
  return runs.map((run) => lines.slice(end, (end += run.length)));
}

function startsParagraph(
  paragraph: readonly Line[],
  above: Line,
  line: Line,
  below: Line | undefined,
  column: Box,
  { leading, size: bodySize }: BodyText,
): boolean {
  const { size, text } = line;
  const [first = above] = paragraph;
  const pitch = pitchOf(above, line);
  const flows = startsInLowerCase(text) && !endsSentence(above.text);
  if (paragraph.length === 1 && isCaptionLabel(above.text) && pitch < 2 * size) return false;
  if (!isSameSize(above, line) && !(flows && Math.abs(above.size - size) < 0.2 * size)) return true;
  if (line.left > above.right || line.right < above.left) return true;

  const beforeAbove = paragraph.at(-2);
  const usual = beforeAbove ? pitchOf(beforeAbove, above) : Math.max(leading, 1.2) * size;
  if (pitch > usual + (flows ? 0.7 : 0.3) * size) return true;
  if (
    !flows &&
    !beforeAbove &&
    below &&
    isSameSize(line, below) &&
    pitchOf(line, below) > 0.8 * size &&
    pitch > pitchOf(line, below) + 0.3 * size
  )
    return true;

  const isClosed = endsSentence(above.text) || /(?:;|; and|; or)$/.test(above.text.slice(-5));
  const right = Math.max(
    above.right,
    line.right,
    first.right,
    beforeAbove?.right ?? -Infinity,
    below && below.left < line.right && isSameSize(line, below) ? below.right : -Infinity,
  );
  const roomAbove =
    (paragraph.length === 1 && (isClosed || right - above.left < 0.5 * widthOf(column))
      ? column.right
      : right) - above.right;
  const isShort = roomAbove > firstWordWidth(line) + 1.2 * size;

  if (
    startsWithBullet(text) &&
    (!/^[-–—]/.test(text) || isClosed || isShort || startsWithBullet(first.text))
  )
    return true;
  if (
    startsWithEnumerator(text) &&
    (isClosed ||
      isShort ||
      (startsWithEnumerator(first.text) && Math.abs(line.left - first.left) < size))
  )
    return true;
  if ((startsLikeCaption(text) && isShort) || startsLikeNote(text)) return true;
  if (changesStyle(above, line) && (isShort || isClosed || !flows) && !endsOpenly(above.text))
    return true;
  if (startsWithNoteMark(line) && (isClosed || isShort || startsWithNoteMark(first))) return true;
  if (flows)
    return (
      paragraph.length === 1 &&
      above.left > line.left + 6 * size &&
      above.right < line.right - 6 * size &&
      above.words.length < 3
    );
  if (endsOpenly(above.text)) return false;
  if (hasTab(above) || hasTab(line)) return true;

  const shift = line.left - above.left;
  const isCentered =
    Math.abs(centerX(line) - centerX(above)) < 0.5 * size && Math.abs(shift) > 0.3 * size;
  if (isCentered) return isClosed && shift < -4 * size;
  // A title is broken where it reads best, not where the line is full.
  if (isShort) return !(continuesTitle(above, line, bodySize) && !isClosed);
  const hangs =
    paragraph.length === 1 &&
    (startsWithBullet(first.text) ||
      startsWithEnumerator(first.text) ||
      startsLikeCaption(first.text));
  if (shift > 0.7 * size) return isClosed && !hangs;
  return (
    shift < -0.7 * size &&
    paragraph.length > 1 &&
    (isClosed || first.left < above.left - 0.7 * size)
  );
}

const isCaptionLabel = (text: string): boolean =>
  text.length < 16 && startsLikeCaption(text) && text.split(' ').length <= 2;

const startsWithNoteMark = ({ words: [word], size, text }: Line): boolean =>
  /^[⁰¹²³⁴-⁹]/.test(text) ||
  (word !== undefined && word.size < 0.8 * size && /^[\d*†‡]+$/.test(word.text));

const continuesTitle = (above: Line, line: Line, bodySize: number): boolean =>
  above.size > 1.15 * bodySize &&
  !isEstimated(above) &&
  !/^\d/.test(line.text) &&
  pitchOf(above, line) < 1.45 * line.size;

function firstWordWidth({ words: [word], size }: Line): number {
  return !word || isUnspaced(word.text.charCodeAt(0)) ? size : widthOf(word);
}

/** One of the lines is wholly bold, coloured or in another font, and the other does not meet it in that style. */
function changesStyle(above: Line, line: Line): boolean {
  const [end, start] = [above.words.at(-1), line.words[0]];
  if (!end || !start || isEstimated(above) || isEstimated(line)) return false;
  const isAll = ({ words }: Line, like: typeof end) =>
    words.every(
      (word) =>
        word.text.length < 3 ||
        (word.bold === like.bold && word.color === like.color && word.font === like.font),
    );
  if (end.bold === start.bold && end.color === start.color && end.font === start.font) {
    return (
      end.bold &&
      isAll(above, end) &&
      !line.words.at(-1)?.bold &&
      widthOf(above) < 0.7 * widthOf(line)
    );
  }
  const [upper, lower] = [isAll(above, end), isAll(line, start)];
  if (end.bold !== start.bold) return end.bold ? upper : lower;
  return upper && lower && (end.italic === start.italic || widthOf(above) < 0.8 * widthOf(line));
}
