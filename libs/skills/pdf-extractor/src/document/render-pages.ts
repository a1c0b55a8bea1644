import type { PageLayout } from '../layout/blocks.js';
import { finishDocument } from '../layout/finish-document.js';
import { leadInto } from '../page/join-lines.js';
import { runsOn } from '../render/flow.js';
import { mapInSlices } from '../workers/map-in-slices.js';
import { pagesThatFit, type ReadPage } from './read-layouts.js';

const SEPARATOR = '\n\n';

/** The text of as many whole pages as fit, and those pages. */
export async function renderPages(
  read: readonly ReadPage[],
  render: (layout: PageLayout) => string,
  maxCharacters: number,
): Promise<{ text: string; pages: ReadPage[] }> {
  const layouts = await finishDocument(read.map(({ layout }) => layout));
  const texts = await mapInSlices(layouts, render);
  const sizes = texts.map(({ length }) => length && length + SEPARATOR.length);
  const count = pagesThatFit(sizes, maxCharacters + SEPARATOR.length);
  const shown = layouts
    .slice(0, count)
    .map((layout, index) => ({ layout, text: texts[index] ?? '' }))
    .filter(({ text }) => text);
  let whole = '';
  await mapInSlices(shown, ({ layout, text }, index) => {
    const next = shown[index + 1];
    if (!next) whole += text;
    else whole += runsOn(layout, next.layout) ? leadInto(text, next.text) : text + SEPARATOR;
  });
  return { text: whole, pages: read.slice(0, count) };
}
