import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { degrees, PDFDocument, StandardFonts } from 'pdf-lib';

/** One page for each list of lines, in 12-point Helvetica from (72, 700) down. */
export async function textPdf(pages, { rotate = 0, crop = undefined, edit = undefined } = {}) {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Helvetica);
  for (const lines of pages) {
    const page = document.addPage([612, 792]);
    lines.forEach((text, row) => page.drawText(text, { x: 72, y: 700 - 15 * row, size: 12, font }));
    page.setRotation(degrees(rotate));
    if (crop) page.setCropBox(...crop);
  }
  await edit?.(document, font);
  return document.save();
}

export async function joinPdfs(...files) {
  const joined = await PDFDocument.create();
  for (const bytes of files) {
    const part = await PDFDocument.load(bytes);
    for (const page of await joined.copyPages(part, part.getPageIndices())) joined.addPage(page);
  }
  return joined.save();
}

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pdf-extractor-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function dataOf(result) {
  if (!result.success) throw new Error(result.error.message, { cause: result.error.cause });
  return result.data;
}
