import type { PageLayout } from '../layout/blocks.js';
import { finishDocument } from '../layout/finish-document.js';
import { mapInSlices } from '../workers/map-in-slices.js';
import { pagesThatFit, type ReadPage } from './read-layouts.js';

const SEPARATOR = '\n\n';

/** The text of as many whole pages as fit, and those pages. */
export async function renderPages(
  read: readonly ReadPage[],
  render: (layout: PageLayout) => string,
  maxCharacters: number,
): Promise<{ text: string; pages: ReadPage[] }> {
  const texts = await mapInSlices(finishDocument(read.map(({ layout }) => layout)), render);
  const sizes = texts.map(({ length }) => length && length + SEPARATOR.length);
  const count = pagesThatFit(sizes, maxCharacters + SEPARATOR.length);
  return {
    text: texts.slice(0, count).filter(Boolean).join(SEPARATOR),
    pages: read.slice(0, count),
  };
}
