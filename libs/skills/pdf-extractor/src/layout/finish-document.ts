import { splitRuns } from '../page/sequences.js';
import type { LayoutBlock, PageLayout } from './blocks.js';
import { numberingDepth } from './headings.js';
import { findRunningBlocks } from './running-heads.js';

const DEEPEST_HEADING = 6;
const MANY_HEADINGS = 10;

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
  const styles = splitRuns(
    headings.map(weightOf).sort((a, b) => b - a),
    (a, b) => a !== b,
  );
  const levels = new Map<number | undefined, number>();
  let level = 1;
  for (const uses of styles) {
    levels.set(uses[0], Math.min(level, DEEPEST_HEADING));
    // In a long document, a style that is used once, as on a title page, is no level of its own.
    if (level === 1 || uses.length > 1 || headings.length < MANY_HEADINGS) level++;
  }
  return (heading) => levels.get(weightOf(heading)) ?? 1;
}
