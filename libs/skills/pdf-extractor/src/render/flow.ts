import { isFurniture, type LayoutBlock, type PageLayout } from '../layout/blocks.js';
import { joinLines } from '../page/join-lines.js';
import { endsSentence, mayGoOn } from '../page/wording.js';

/** Shorter text may be a label, which ends in no stop. */
const SHORTEST_OPEN_TEXT = 50;

/** Whether a page ends in the middle of a sentence that the next one finishes. */
export function runsOn(page: PageLayout, next: PageLayout): boolean {
  const end = page.blocks.findLast((block) => !isFurniture(block));
  const start = next.blocks.find((block) => !isFurniture(block));
  return (
    (end?.type === 'paragraph' || end?.type === 'list-item') &&
    start?.type === 'paragraph' &&
    end.style === start.style &&
    end.text.length >= SHORTEST_OPEN_TEXT &&
    !endsSentence(end.text) &&
    mayGoOn(start.text)
  );
}

/** Writes out a page's content, with paragraphs made whole across columns and the items of a list kept together. */
export function renderFlow(page: PageLayout, write: (block: LayoutBlock) => string): string {
  const blocks: LayoutBlock[] = [];
  for (const block of page.blocks) {
    if (isFurniture(block)) continue;
    const start = block.continues ? blocks.pop() : undefined;
    blocks.push(start ? { ...start, text: joinLines([start.text, block.text]) } : block);
  }
  let text = '';
  let previous: LayoutBlock | undefined;
  for (const block of blocks) {
    if (previous)
      text += previous.type === 'list-item' && block.type === 'list-item' ? '\n' : '\n\n';
    text += write(block);
    previous = block;
  }
  return text;
}
