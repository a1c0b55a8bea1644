import type { LayoutBlock, PageLayout } from './blocks.js';

/** Left and right pages often have different heads, so a head may skip a page, or a few with full-page figures. */
const REACH = 4;
/** In points. */
const MAX_DRIFT = 8;
const ROMAN_NUMERAL = /^[ivx]{1,6}$/i;

interface Candidate {
  block: LayoutBlock;
  pageNumber: number;
  distance: number;
  numbers: number[];
}

/**
 * The blocks at a page's edge that recur in the same place on a nearby page, unchanged but for a number that counts
 * the pages. What appears once, or differs in any other figure, is content.
 */
export function findRunningBlocks(pages: readonly PageLayout[]): Set<LayoutBlock> {
  const running = new Set<LayoutBlock>();
  const seen = new Map<string, Candidate[]>();
  for (const { pageNumber, blocks } of pages) {
    for (const block of blocks) {
      if (!block.margin || block.type === 'caption' || block.type === 'footnote') continue;
      const wording = ROMAN_NUMERAL.test(block.text) ? 'roman' : block.text.replace(/[\d\s]+/g, '');
      const key = `${block.margin.edge} ${wording}`;
      const candidate = {
        block,
        pageNumber,
        distance: block.margin.distance,
        numbers: (block.text.match(/\d+/g) ?? []).map(Number),
      };
      const recent = (seen.get(key) ?? []).filter(
        (other) => pageNumber - other.pageNumber <= REACH,
      );
      for (const other of recent)
        if (repeats(other, candidate)) running.add(block).add(other.block);
      seen.set(key, [...recent.slice(-20), candidate]);
    }
  }
  // A head stands outside the content: what has content between it and the edge, such as a table's headings, stays.
  for (const { blocks } of pages) {
    const content = blocks.filter((block) => block.margin && !running.has(block));
    for (const block of blocks) {
      if (running.has(block) && content.some((other) => isOutside(other, block)))
        running.delete(block);
    }
  }
  return running;
}

const isOutside = ({ margin: outer }: LayoutBlock, { margin: inner }: LayoutBlock): boolean =>
  outer !== undefined && outer.edge === inner?.edge && outer.distance < inner.distance - MAX_DRIFT;

function repeats(earlier: Candidate, later: Candidate): boolean {
  const pages = later.pageNumber - earlier.pageNumber;
  if (pages === 0 || Math.abs(earlier.distance - later.distance) > MAX_DRIFT) return false;
  if (earlier.numbers.length !== later.numbers.length) return false;
  const steps = later.numbers
    .map((number, index) => number - (earlier.numbers[index] ?? 0))
    .filter(Boolean);
  // "Chapter 2" and "Invoice 1002" may count up with the pages too, but they are set as headings.
  if (steps.length > 0 && later.block.type === 'heading') return false;
  // Patents number their two columns.
  return steps.every((step) => step === pages || step === 2 * pages);
}
