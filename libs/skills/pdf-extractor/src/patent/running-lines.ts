import { openingOf } from './claim-opening.js';
import type { PatentLine, PatentPage } from './patent-page.js';
import { announcesClaims } from './sections.js';

const PROSE = /\b\p{Ll}{2,} \p{Ll}{2}|\p{Script=Han}{6}|[,;，；。]$/u;

/**
 * The pages without the headers and footers that applicants add, such as a file reference. These
 * have no set wording, but stand at the same height on the next page.
 */
export function withoutRunningLines(pages: readonly PatentPage[]): PatentPage[] {
  const edges = pages.map(({ lines }) =>
    lines.filter(({ text, atEdge }) => atEdge && !PROSE.test(text) && !openingOf(text)?.punctuated),
  );
  return pages.map((page, position) => {
    const standsOn = (other: number, line: PatentLine) =>
      edges[other]?.some(
        ({ text, row }) =>
          Math.abs(row.top - line.row.top) < 12 && keyOf(text) === keyOf(line.text),
      );
    const running = edges[position]?.filter(
      (line) =>
        standsOn(position - 1, line) ||
        (standsOn(position + 1, line) && !announcesClaims([line.text])),
    );
    return running?.length
      ? { ...page, lines: page.lines.filter((line) => !running.includes(line)) }
      : page;
  });
}

// Page numbers differ, and OCR mixes up digits and the letters that look like them.
const keyOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]|[oils]/gu, '');
