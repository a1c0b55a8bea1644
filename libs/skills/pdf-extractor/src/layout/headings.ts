import { centerX, holdsCenter, overlapX, widthOf } from '../page/geometry.js';
import { hasTab } from '../page/lines.js';
import type { Box, Page } from '../page/model.js';
import { isProseLine } from '../page/prose.js';
import { share } from '../page/sequences.js';
import {
  endsOpenly,
  endsSentence,
  startsInLowerCase,
  startsLikeNote,
  startsWithBullet,
} from '../page/wording.js';
import type { Passage } from './passage.js';
import { keyOf, type TypeStyle } from './type-style.js';

const SECTION_NUMBER =
  /^(?:(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+\.?|\d{1,2}\.?|[IVX]{1,5}\.|[A-Z]\.)\s+\p{Lu}/u;
const CHAPTER_LABEL =
  /^(?:(?:chapter|part|section|appendix|annex|unit|module|lesson)\s+\S{1,8}|\d{1,2}\.?|[IVX]{1,5}\.?)$/i;
const FORMULA_OR_ADDRESS = /[=<>≤≥≪≈∑∫]|:\/\/|@| … |\(\d{1,2}(?:\.\d+)?\)$/;
const DATE = /^(?:\d{1,2} )?\p{L}{3,9}\.? (?:\d{1,2}, )?(?:19|20)\d\d$/u;
const MAX_WORDS = 24;
const USUAL_SIZE = 11;
/** The evidence that a heading needs. Larger type, or bold type that stands alone, is enough. */
const ENOUGH = 3;

/** What a passage is weighed against. */
interface Setting {
  body: TypeStyle;
  /** The styles in which the page has whole paragraphs. */
  textStyles: Set<string>;
  height: number;
  rules: readonly Box[];
}

/** The number of parts in a section's number, such as 3 for "2.1.4 Results". */
export const numberingDepth = (text: string): number =>
  SECTION_NUMBER.test(text) ? (text.split(/\s/, 1)[0]?.split('.').filter(Boolean).length ?? 0) : 0;

export const isCapitals = (text: string): boolean =>
  /\p{Lu}{3}/u.test(text) && !/\p{Ll}{2}/u.test(text);
const isTitleCase = (text: string): boolean =>
  share(
    text.split(' ').filter((word) => word.length > 3),
    (word) => !startsInLowerCase(word),
  ) === 1;
/** An abbreviation is in capitals at any rank, and a section's number tells its rank better. */
const isRankedByCapitals = (text: string): boolean =>
  text.length > 5 && isCapitals(text) && numberingDepth(text) < 2;
const prominenceOf = ({ style, text }: Passage): number =>
  Math.round(style.size) +
  (style.bold ? 0.4 : 0) +
  (isRankedByCapitals(text) ? 0.2 : 0) -
  (style.italic ? 0.1 : 0);

/** Marks the passages that stand out from the body text and introduce what follows them. */
export function markHeadings(
  passages: readonly Passage[],
  body: TypeStyle,
  figures: readonly Box[],
  { height, rules }: Page,
): void {
  const paragraphs = passages.filter(
    ({ type, text }) => type === 'paragraph' && text.length > 80 && endsSentence(text),
  );
  const setting = {
    body: isTitlePage(passages, body) ? { ...body, size: USUAL_SIZE } : body,
    height,
    rules,
    // One sentence in bold type does not make that a style of running text.
    textStyles: new Set(
      paragraphs
        .filter(({ style, text }) => !style.bold || text.length > 160)
        .map(({ style }) => keyOf(style)),
    ),
  };
  passages.forEach((passage, index) => {
    if (
      (passage.type !== 'paragraph' && passage.type !== 'list-item') ||
      !readsLikeHeading(passage)
    )
      return;
    const next = passages[index + 1];
    const isLabel =
      figures.some((figure) => holdsCenter(figure, passage)) && !next?.lines.some(isProseLine);
    if (isLabel) return;
    passage.prominence = prominenceOf(passage);
    if (weigh(passage, passages[index - 1], next, setting) >= ENOUGH) passage.type = 'heading';
  });
  // A section that opens with a subsection introduces the same text.
  passages.forEach((passage, index) => {
    const [previous, next, text] = [passages[index - 1], passages[index + 1], passages[index + 2]];
    const isCandidate = passage.type === 'paragraph' && passage.prominence !== undefined;
    if (!isCandidate || next?.type !== 'heading' || !text || !previous?.lines.some(isProseLine))
      return;
    if (weigh(passage, previous, { ...text, top: next.top }, setting) >= ENOUGH)
      passage.type = 'heading';
  });

  passages.forEach((passage, index) => {
    const next = passages[index + 1];
    const previous = passages[index - 1];
    const leadsHeading = next?.type === 'heading' && next.column === passage.column;
    if (leadsHeading && CHAPTER_LABEL.test(passage.text)) {
      if (passage.style.size > 1.3 * body.size) promote(passage, prominenceOf(next));
    } else if (passage.type === 'heading' && isByline(previous, passage, next)) {
      passage.type = 'paragraph';
      passage.prominence = undefined;
    }
  });
}

/** Most of its few words are in its largest type, so that there is no body text to compare with. */
function isTitlePage(passages: readonly Passage[], body: TypeStyle): boolean {
  const large = passages.filter(({ style }) => style.size >= body.size);
  return (
    body.size >= 14 && large.length <= 2 && large.every(({ style }) => style.size === body.size)
  );
}

function promote(passage: Passage, prominence: number): void {
  passage.type = 'heading';
  passage.prominence = prominence;
}

/** Lesser type between a title and the first heading or a date, such as the authors' names, heads nothing. */
function isByline(
  previous: Passage | undefined,
  passage: Passage,
  next: Passage | undefined,
): boolean {
  const own = prominenceOf(passage);
  const headsNothing =
    next?.type === 'heading'
      ? next.column === passage.column && prominenceOf(next) >= own
      : DATE.test(next?.text ?? '');
  return (
    previous !== undefined &&
    prominenceOf(previous) > own &&
    headsNothing &&
    !SECTION_NUMBER.test(passage.text)
  );
}

function readsLikeHeading({ text, lines }: Passage): boolean {
  if (lines.length > 4 || text.length > 200 || text.split(' ').length > MAX_WORDS) return false;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (
    letters < 2 ||
    letters < 0.4 * (text.length - (numberingDepth(text) > 0 ? text.indexOf(' ') : 0)) ||
    FORMULA_OR_ADDRESS.test(text) ||
    DATE.test(text)
  )
    return false;
  return (
    !startsWithBullet(text) &&
    !startsLikeNote(text) &&
    !/^[([*†]|[,;]$/.test(text) &&
    !lines.some(hasTab)
  );
}

/** How much the type itself stands out. */
function contrastOf(
  passage: Passage,
  below: Passage | undefined,
  { body, textStyles, rules }: Setting,
): number {
  const { style, text } = passage;
  let contrast = isCapitals(text) ? 1.5 : 0;
  // A link is underlined too, but in a colour of its own.
  if (style.color === body.color && rules.some((rule) => underlines(rule, passage))) contrast += 2;
  const scale = style.size / body.size;
  if (style.font === '') contrast += scale >= 1.35 ? 3 : scale >= 1.2 ? 1.5 : 0;
  else if (!textStyles.has(keyOf(style))) {
    contrast += scale >= 1.3 ? 4 : scale >= 1.12 ? 3 : scale > 1.04 ? 1 : 0;
    if (style.bold && !body.bold) contrast += 2.5;
    // Many fonts do not say that they are bold.
    else if (style.font !== body.font)
      contrast += style.italic || scale < 0.98 || text.length > 80 ? 1 : 2;
    if (style.color !== body.color && style.color !== below?.style.color) contrast += 1;
    // Small type heads only text that is as small, as in a side bar.
    const isSmall =
      scale < 0.93 &&
      !(below && below.style.size <= style.size + 1 && !below.style.bold && below.text.length > 12);
    if (isSmall) contrast -= scale < 0.8 ? 2.5 : 1;
  }
  return contrast + (numberingDepth(text) > (contrast > 0 ? 0 : 1) ? 1.5 : 0);
}

const underlines = (rule: Box, { left, right, bottom, style: { size } }: Passage): boolean =>
  Math.abs(rule.top - bottom) < 0.25 * size &&
  Math.abs(rule.left - left) < 0.5 * size &&
  Math.abs(rule.right - right) < 0.5 * size;

function weigh(
  passage: Passage,
  previous: Passage | undefined,
  next: Passage | undefined,
  setting: Setting,
): number {
  const { style, text, lines, column } = passage;
  const { size } = setting.body;
  const above =
    previous && overlapX(previous, passage) > 0 && previous.bottom <= passage.bottom
      ? previous
      : undefined;
  const below =
    next && next.top >= passage.top && overlapX(next.column, passage) > 0 && next.edge !== 'footer'
      ? next
      : undefined;
  const spaceAbove = above ? (passage.top - above.bottom) / size : Infinity;
  const spaceBelow = below ? (below.top - passage.bottom) / size : Infinity;
  const introduces =
    below !== undefined &&
    (below.lines.some(isProseLine) || below.type === 'list-item' || below.type === 'table');
  const isCentered =
    Math.abs(centerX(passage) - centerX(column)) < size && widthOf(passage) < 0.8 * widthOf(column);
  const isLarge = style.size >= 1.12 * size;
  const words = text.split(' ').length;

  const contrast = contrastOf(passage, below, setting);
  let evidence = contrast;
  if (spaceAbove > 0.6 && introduces) {
    evidence += isCentered && evidence > 0 && spaceBelow < 3 ? 1.5 : 1;
    const opensParagraph =
      below.type === 'paragraph' && below.lines.length > 1 && !startsInLowerCase(below.text);
    const isTitle =
      words <= 8 &&
      lines.length === 1 &&
      (!endsSentence(text) || (contrast > 0 && text.endsWith('?'))) &&
      (isTitleCase(text) || contrast > 0 || isCentered) &&
      style.size >= (style.font ? 0.98 : 0.85) * size;
    const isInLine = isCentered || Math.abs(passage.left - below.left) < size;
    if (
      isTitle &&
      opensParagraph &&
      isInLine &&
      spaceBelow < Math.min(2.5, spaceAbove + 0.2) &&
      !passage.edge
    )
      evidence += 2;
  } else if (spaceAbove < 0.35 && above?.type !== 'heading' && (!introduces || spaceBelow > 1.2))
    evidence -= 1.5;
  else if (below && style.bold && !below.style.bold && spaceBelow < 2) evidence += 0.5;

  if (/[.!:]$/.test(text) && words > 8) evidence -= isLarge ? 1 : 2;
  else if (/[.!]$/.test(text) && !isLarge) evidence -= 1;
  // A name such as "iOS" starts no sentence in the middle.
  if (/^\p{Ll}+(?![\p{L}\d_.(])/u.test(text) || endsOpenly(text)) evidence -= 2;
  if (lines.length > 2) evidence -= lines.length - 2;
  if (!below && !isLarge) evidence -= 2;
  if (isRunningHead(passage, spaceBelow, setting)) evidence -= 3;
  return evidence;
}

/** On a single page, only its place and a page number give a running head away. */
function isRunningHead(
  { edge, style, text, top }: Passage,
  spaceBelow: number,
  { body, height }: Setting,
): boolean {
  if (edge !== 'header') return edge === 'footer';
  if (style.size >= 1.3 * body.size) return false;
  const isBodySized = style.size < 1.08 * body.size;
  if (isBodySized && !style.bold && /^\d+ | \d+$/.test(text)) return true;
  return spaceBelow > 2 && (top < 0.06 * height || (isBodySized && !SECTION_NUMBER.test(text)));
}
