import type { PdfDocument } from '../engines/pdf-reader.js';

import type { Box, Page, PdfBox } from '../page/model.js';
import { scaled } from '../scan/bitmap.js';
import { needsOcr } from '../scan/needs-ocr.js';
import { renderScan } from '../scan/render-scan.js';
import { scannedPage } from '../scan/scanned-page.js';
import { blockQuads } from './block-quads.js';
import { PageText } from './page-text.js';
import { viewBox, type Quad } from './quad.js';

/** A block's box, or a stretch of the page's search key. */
export type Place = { readonly bbox: PdfBox } | { readonly from: number; readonly to: number };

/** The quads of each place on one page. */
export function placeMarks(
  document: PdfDocument,
  page: Page,
  places: readonly Place[],
  maxPixels: number,
): Quad[][] {
  let text: PageText | undefined;
  let glyphs: Box[] | undefined;
  let lines: ReturnType<typeof linesToMark> | undefined;
  return places.map((place) => {
    if (!('bbox' in place)) {
      text ??= new PageText(page);
      glyphs ??= document.characterBoxes(page.pageNumber).map((box) => viewBox(box, page));
      return text.quads(place.from, place.to, glyphs);
    }
    lines ??= linesToMark(document, page, maxPixels);
    return blockQuads(lines.page, place.bbox, lines.ink);
  });
}

// A scan need not be recognised to see where its lines are.
function linesToMark(document: PdfDocument, page: Page, maxPixels: number) {
  if (!needsOcr(page)) return { page, ink: [] };
  const { ink, scale, turn, skew } = renderScan(document, {
    pageNumber: page.pageNumber,
    dpi: 150,
    maxPixels,
  });
  return {
    page: scannedPage(page, { lines: [], rules: [], scale, turn, skew, keepText: true }),
    ink: ink.lines.map((line) => scaled(line, 1 / scale)),
  };
}
