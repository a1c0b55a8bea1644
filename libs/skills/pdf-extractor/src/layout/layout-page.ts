import { multiply, toPdfBox, transformBox, union } from '../page/geometry.js';
import type { Page } from '../page/model.js';
import type { LayoutBlock, PageLayout } from './blocks.js';
import { MARGIN } from './margins.js';
import { arrangeAll, type Placed } from './orientations.js';
import { keyOf } from './type-style.js';

/** Turns a page's words into blocks in reading order. A block below `minConfidence` is left out whole, and counted. */
export function layoutPage(
  page: Page,
  { minConfidence = 0 }: { minConfidence?: number } = {},
): PageLayout {
  const all = arrangeAll(page).map((placed) => toBlock(placed, page));
  const blocks = all.filter((block) => block.confidence >= minConfidence);
  return {
    pageNumber: page.pageNumber,
    blocks,
    lowConfidenceBlocks: all.length - blocks.length,
    characters: blocks.reduce((sum, block) => sum + block.text.length, 0),
  };
}

function toBlock({ passage, toView }: Placed, page: Page): LayoutBlock {
  const { type, text, lines, rows, level, prominence, continues } = passage;
  let letters = 0;
  let certain = 0;
  const box = union([passage]);
  for (const line of lines) {
    for (const word of line.words) {
      letters += word.text.length;
      certain += word.text.length * word.confidence;
      if (word.top < box.top) box.top = word.top;
      if (word.bottom > box.bottom) box.bottom = word.bottom;
    }
  }
  const block: LayoutBlock = {
    type,
    text,
    bbox: toPdfBox(box, multiply(toView, page.toPdf)),
    confidence: Math.round((1000 * certain) / letters) / 1000,
  };
  if (passage.style.font) block.style = keyOf(passage.style);
  if (rows) block.rows = rows;
  if (level) block.level = level;
  if (prominence) block.prominence = prominence;
  if (continues) block.continues = true;

  const { top, bottom } = transformBox(box, toView);
  if (!rows && lines.length <= 3) {
    if (bottom < MARGIN * page.height) block.margin = { edge: 'header', distance: top };
    else if (top > (1 - MARGIN) * page.height)
      block.margin = { edge: 'footer', distance: page.height - bottom };
  }
  return block;
}
