import type { PdfBox } from '../page/model.js';

export const BLOCK_TYPES = [
  'heading',
  'paragraph',
  'list-item',
  'table',
  'caption',
  'footnote',
  'code',
  'header',
  'footer',
  'line-numbers',
] as const;

export type BlockType = (typeof BLOCK_TYPES)[number];

export interface LayoutBlock {
  type: BlockType;
  text: string;
  bbox: PdfBox;
  confidence: number;
  /** A table's cells. A spanned cell has its text in its first slot. */
  rows?: string[][];
  /** A heading's rank or a list item's depth, from 1. */
  level?: number;
  /** Tells the type in which it is set from any other. Recognised text has none. */
  style?: string;
  /** How much a heading, or a line that reads like one, stands out. `finishDocument` ranks by it. */
  prominence?: number;
  /** Set on a paragraph that goes on from the block before it, in another column. */
  continues?: boolean;
  /** Set on a block at the top or bottom of its page, with its distance in points from that edge. */
  margin?: { edge: 'header' | 'footer'; distance: number };
}

export interface PageLayout {
  pageNumber: number;
  /** In reading order. */
  blocks: LayoutBlock[];
  lowConfidenceBlocks: number;
  /** The length of all the blocks' text. */
  characters: number;
}

/** What is printed around the content, and left out of running text. */
export const isFurniture = ({ type }: { type: BlockType }): boolean =>
  type === 'header' || type === 'footer' || type === 'line-numbers';
