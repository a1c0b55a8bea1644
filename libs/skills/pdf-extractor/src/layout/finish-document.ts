import type { LayoutBlock, PageLayout } from './blocks.js';
import { numberingDepth } from './headings.js';
import { findRunningBlocks } from './running-heads.js';

const DEEPEST_HEADING = 6;

/** Settles what only shows across pages: which blocks are running heads, and how the headings rank. */
export function finishDocument(pages: readonly PageLayout[]): PageLayout[] {
  const running = findRunningBlocks(pages);
  const headings = pages.flatMap((page) =>
    page.blocks.filter((block) => block.type === 'heading' && !running.has(block)),
  );
  const levelOf = rankHeadings(headings);
  return pages.map((page) => ({
    ...page,
    blocks: page.blocks.map((block) => {
      if (block.margin && running.has(block))
        return { ...block, type: block.margin.edge, level: undefined };
      return block.type === 'heading' ? { ...block, level: levelOf(block) } : block;
    }),
  }));
}

/** More prominent type ranks higher. Within one type, a longer section number ranks lower. */
function rankHeadings(headings: readonly LayoutBlock[]): (heading: LayoutBlock) => number {
  const weightOf = ({ prominence = 0, text }: LayoutBlock) =>
    prominence - Math.max(1, numberingDepth(text)) / 100;
  const weights = [...new Set(headings.map(weightOf))].sort((a, b) => b - a);
  return (heading) => Math.min(DEEPEST_HEADING, weights.indexOf(weightOf(heading)) + 1);
}
