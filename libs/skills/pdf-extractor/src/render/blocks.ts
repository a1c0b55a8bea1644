import type { BlockType, PageLayout } from '../layout/blocks.js';
import type { PdfBox } from '../page/model.js';

export interface Block {
  text: string;
  bbox: PdfBox;
  pageNumber: number;
  confidence: number;
  type: BlockType;
  /** A heading's rank or a list item's depth, from 1. */
  level?: number;
}

/** Every block of a page, running heads included. */
export function renderBlocks({ pageNumber, blocks }: PageLayout): Block[] {
  return blocks.map(({ text, bbox, confidence, type, level }) => ({
    text,
    bbox,
    pageNumber,
    confidence,
    type,
    ...(level && { level }),
  }));
}
