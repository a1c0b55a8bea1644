import type { OpenPdf } from '../document/pdf-service.js';
import { pagesThatFit, readLayouts, reportOn } from '../document/read-layouts.js';
import { renderPages } from '../document/render-pages.js';
import { finishDocument } from '../layout/finish-document.js';
import { concatMap } from '../page/sequences.js';
import { renderBlocks } from '../render/blocks.js';
import { renderMarkdown } from '../render/markdown.js';
import { renderText } from '../render/text.js';
import { mapInSlices } from '../workers/map-in-slices.js';
import type { ExtractTextInput } from './input.js';
import type { ExtractTextOutput } from './output.js';

export async function executeExtractText(
  pdf: OpenPdf,
  { format, maxCharacters }: ExtractTextInput,
): Promise<ExtractTextOutput> {
  const { metadata } = pdf;
  const read = await readLayouts(pdf, maxCharacters, ({ characters }) => characters);
  if (format === 'blocks') {
    const layouts = await finishDocument(read.map(({ layout }) => layout));
    const count = pagesThatFit(
      layouts.map(({ characters }) => characters),
      maxCharacters,
    );
    const pages = await mapInSlices(layouts.slice(0, count), renderBlocks);
    const blocks = concatMap(pages, (page) => page);
    return { blocks, metadata, ...reportOn(pdf, read.slice(0, count)) };
  }
  const render = format === 'markdown' ? renderMarkdown : renderText;
  const { text, pages } = await renderPages(read, render, maxCharacters);
  return { text, metadata, ...reportOn(pdf, pages) };
}
