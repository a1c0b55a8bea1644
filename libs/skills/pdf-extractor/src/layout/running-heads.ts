import { partition } from '../page/sequences.js';
import type { LayoutBlock, PageLayout } from './blocks.js';

/** Left and right pages often have different heads, so a head may skip a page, or a few with full-page figures. */
const REACH = 4;
/** In points. */
const MAX_DRIFT = 8;
const ROMAN_NUMERAL = /^[ivx]{1,6}$/i;
const PAGE_NUMBER = /(?<=^| )\d{1,5}$|^\d{1,5}(?= )/;

interface Candidate {
  block: LayoutBlock;
  pageNumber: number;
  distance: number;
  numbers: number[];
}

/**
 * The blocks at a page's edge that recur in the same place on a nearby page, unchanged but for a number that counts
 * the pages. What differs in any other figure is content.
 */
export class RunningHeads {
  readonly #running = new Set<LayoutBlock>();
  readonly #seen = new Map<string, Candidate[]>();
  readonly #numberings = new Set<string | undefined>();

  /** Takes the pages in order. */
  add({ pageNumber, blocks }: PageLayout): void {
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
      const recent = (this.#seen.get(key) ?? []).filter(
        (other) => pageNumber - other.pageNumber <= REACH,
      );
      for (const other of recent.filter((earlier) => repeats(earlier, candidate))) {
        this.#running.add(block).add(other.block);
        this.#numberings.add(numberingOf(block, pageNumber));
      }
      this.#seen.set(key, [...recent.slice(-20), candidate]);
    }
  }

  /** The page with its heads marked as such. Ask once all pages are added. */
  mark(page: PageLayout): PageLayout {
    const [heads, content] = partition(
      page.blocks.filter(({ margin }) => margin),
      (block) => this.#isRunning(block, page.pageNumber),
    );
    const blocks = page.blocks.map((block) => {
      // What has content between it and the edge, such as a table's headings, is content too.
      const isHead = heads.includes(block) && !content.some((other) => isOutside(other, block));
      return isHead && block.margin
        ? { ...block, type: block.margin.edge, level: undefined }
        : block;
    });
    return { ...page, blocks };
  }

  #isRunning(block: LayoutBlock, pageNumber: number): boolean {
    if (this.#running.has(block)) return true;
    // The head of a short chapter appears once, but it has its page's number where the other heads do.
    const numbering = numberingOf(block, pageNumber);
    return numbering !== undefined && this.#numberings.has(numbering);
  }
}

/** Where a block that starts or ends with a number stands, and how far that number is from the page's. */
function numberingOf({ type, text, margin }: LayoutBlock, pageNumber: number): string | undefined {
  const number = type === 'paragraph' ? PAGE_NUMBER.exec(text)?.[0] : undefined;
  if (!margin || !number) return undefined;
  return `${margin.edge} ${Math.round(margin.distance)} ${Number(number) - pageNumber}`;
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
