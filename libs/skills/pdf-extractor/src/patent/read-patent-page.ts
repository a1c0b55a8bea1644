import { invert, multiply, transformBox, union, uprightMatrix } from '../page/geometry.js';
import type { Line } from '../page/lines.js';
import type { Page } from '../page/model.js';
import { commonest, median } from '../page/sequences.js';
import { findGutter, frontPageGutter } from './find-gutter.js';
import { linesOf, pageColumns } from './page-columns.js';
import type { PatentLine, PatentPage } from './patent-page.js';

const HEADER = new RegExp(
  [
    /^\W*(?:page\s*)?\d{1,4}(?:\s*(?:\/|of)\s*\d{1,4})?[\s\-–—]*(?:\d{1,4})?$/,
    /^\S{1,3}(?: \S{1,3})?(?<![.;,。；])$(?<!\p{L}{3}|\b(?:or|of|to|is))(?<!\p{Script=Han}.*)/u,
    // The EPO prints the columns' numbers on either side of its own.
    /^\W*(?:\d{1,3}\s+)?(?:U\.?S\.?|EP|W[O0]|CN)\s*(?:RE|D|PP)?[\s\d,./]{7,}(?:[ABCEUS]\s?[\dlI]?)?(?![\s,]*\p{Ll}{3})/u,
    /^\W*(?:\d{1,3}\s+)?(?:\d|(?:Re|Des|Plant)\.?)[,. ]+\d{1,3}[,. ]+\d{3}(?:\s+\d+)*$/,
    /^(?!.*\p{Ll}{5}).*(?:\d{4}\/\d{6,7}|\d,\d{3},\d{3}\s*[ABE])/u,
    /PCT\s?\/\s?[A-Z]{2}|^U\.?\s?S\.? Patent\b(?! [Nn]o)|Patent Application Publication|Sheet \d+ of|[Dd]ocket|DOCKET/,
    /^[\w\s.]*(?:权\s*利\s*要\s*求\s*书|说\s*明\s*书|序\s*列\s*表)(?:\s*附\s*图)?[^，。]{0,12}$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);
const FOOTER =
  /^[\s\-–—]*(?:page\s*)?\d{1,4}(?:\s*(?:\/|of)\s*\d{1,4})?[\s\-–—]*$|(?:SUBSTITUTE|AMENDED|RECTIFIED|REPLACEMENT) SHEET|^替换页/i;

/** A page of description or claims as lines in reading order, without its header, footer and line numbers. */
export function readPatentPage(displayed: Page): PatentPage {
  const page = upright(displayed);
  const rows = rowsOf(page);
  const top = rows.filter((row) => row.top < 0.15 * page.height).slice(0, 4);
  const firstOfBody = top.findIndex((row) => !HEADER.test(row.text));
  const header = rows.splice(0, firstOfBody === -1 ? top.length : firstOfBody);
  const isFooter = (row: Line | undefined) =>
    row && row.top > 0.85 * page.height && FOOTER.test(row.text);
  while (isFooter(rows.at(-1))) rows.pop();
  const gutter = findGutter(
    rows.flatMap(({ words }) => words),
    page.width,
  );
  const lines = toPatentLines(pageColumns(rows, gutter), page);
  return {
    pageNumber: page.pageNumber,
    header: header.map(({ text }) => text).join(' '),
    lines,
    // Line numbers run on to the foot of an empty page, and OCR may misspell them.
    endsEarly: !lines.some(({ text, row }) => text.length > 3 && row.bottom > 0.85 * page.height),
  };
}

/** The same for a front page, whose header is part of its content. */
export function readFrontPageLines(displayed: Page): PatentLine[] {
  const page = upright(displayed);
  const rows = rowsOf(withoutChineseFigure(page));
  // Only the USPTO lets the columns run on past the title and the abstract.
  const american = rows.slice(0, 8).some(({ text }) => /United\s*States/i.test(text));
  const startsBand = ({ text }: Line) => (american ? /^\W?54\W/ : /^\W?5[47]\W/).test(text);
  const title = rows.find(({ text }) => /^\W?54\W/.test(text));
  const isFullWidth = (row: Line) => {
    if (american) return title && row.top >= title.top ? false : undefined;
    return row === title || undefined;
  };
  return toPatentLines(pageColumns(rows, frontPageGutter(page), { startsBand, isFullWidth }), page);
}

/** A Chinese front page has its number and its drawing beside the abstract, where OCR makes words of them. */
function withoutChineseFigure(page: Page): Page {
  const label = page.words.find(({ text }) => /^(?:\W?57\W?)?摘要$/.test(text));
  if (!label) return page;
  return {
    ...page,
    words: page.words.filter(
      ({ top, left }) =>
        top < label.top || (left < 0.52 * page.width && left > label.left - 3 * label.size),
    ),
  };
}

/** The page turned so that most of its text is upright. */
function upright(page: Page): Page {
  if (page.words.every((word) => word.turn === 0)) return page;
  const turn = commonest(
    page.words,
    (word) => word.turn,
    ({ text }) => text.length,
  );
  if (!turn || turn === 'slanted') return page;
  const matrix = uprightMatrix(turn, page.width, page.height);
  return {
    ...page,
    ...(turn !== 2 && { width: page.height, height: page.width }),
    toPdf: multiply(invert(matrix), page.toPdf),
    words: page.words
      .filter((word) => word.turn === turn)
      .map((word) => ({ ...word, ...transformBox(word, matrix), turn: 0 })),
  };
}

function rowsOf(page: Page): Line[] {
  return linesOf(page.words.filter(({ turn }) => turn === 0));
}

function toPatentLines(
  columns: readonly Line[][],
  { pageNumber, toPdf, height }: Page,
): PatentLine[] {
  return columns.flatMap((lines, column) => {
    const em = median(lines.map(({ size }) => size));
    const left = Math.min(...lines.map((line) => line.left));
    const right = Math.max(...lines.map((line) => line.right));
    return lines.map((line, index) => ({
      text: line.text,
      pageNumber,
      column,
      box: union([line]),
      toPdf,
      confidence: line.words.reduce((sum, word) => sum + word.confidence, 0) / line.words.length,
      atEdge: line.bottom < 0.13 * height || line.top > 0.88 * height,
      row: {
        left: left - 2,
        top: line.top - 1,
        right: right + 2,
        bottom: Math.max(
          line.bottom + 1,
          Math.min(line.bottom + 1.5 * em, (lines[index + 1]?.top ?? 0) - 1),
        ),
      },
      shortfall: (right - line.right) / em,
      gapAbove: (line.top - (lines[index - 1]?.bottom ?? line.top)) / em,
    }));
  });
}
