import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { withMemory } from './load-pdfium.js';
import { savedBytes } from './plain-copy.js';

const PROGRAM_HEAD = 16_384;

/** What a font's dictionary says about the glyphs for which PDFium has no character. */
export interface FontDictionary {
  /** Glyph names by code. */
  readonly names: ReadonlyMap<number, string>;
  /** A composite font's codes are glyph numbers unless it declares them Unicode. A simple font's may be anything. */
  readonly codes: 'glyphs' | 'unicode' | 'unknown';
}

/**
 * PDFium has no call for a font's dictionary, but it writes one out in a fixed form with any page that uses the font.
 * That page stays at the end of the open document, since to delete it from a faulty page tree may take another.
 */
export function readFontDictionary(
  pdfium: WrappedPdfiumModule,
  document: number,
  font: number,
): FontDictionary {
  const pageNumber = pdfium.FPDF_GetPageCount(document);
  const page = pdfium.FPDFPage_New(document, pageNumber, 1, 1);
  if (!page) return parseFontDictionary('');
  pdfium.FPDFPage_InsertObject(page, pdfium.FPDFPageObj_CreateTextObj(document, font, 1));
  pdfium.FPDFPage_GenerateContent(page);
  pdfium.FPDF_ClosePage(page);

  const copy = pdfium.FPDF_CreateNewDocument();
  try {
    withMemory(pdfium, 4, (pages) => {
      pdfium.pdfium.setValue(pages, pageNumber, 'i32');
      pdfium.FPDF_ImportPagesByIndex(copy, document, pages, 1, 0);
    });
    const saved = Buffer.from(savedBytes(pdfium, copy).buffer).toString('latin1');
    return parseFontDictionary(saved, programHead(pdfium, font));
  } finally {
    pdfium.FPDF_CloseDocument(copy);
  }
}

/** A Type 1 program starts with its own encoding, in plain text. */
function programHead(pdfium: WrappedPdfiumModule, font: number): string {
  return withMemory(pdfium, 4, (length) => {
    const size = pdfium.FPDFFont_GetFontData(font, 0, 0, length)
      ? pdfium.pdfium.getValue(length, 'i32')
      : 0;
    return withMemory(pdfium, size + 1, (data) => {
      pdfium.FPDFFont_GetFontData(font, data, size, length);
      const head = pdfium.pdfium.HEAPU8.subarray(data, data + Math.min(size, PROGRAM_HEAD));
      return Buffer.from(head).toString('latin1');
    });
  });
}

export function parseFontDictionary(saved: string, program = ''): FontDictionary {
  const names = new Map<number, string>();
  for (const [, code, name = ''] of program.matchAll(/dup (\d{1,3}) ?\/(\S{1,63}) put/g))
    names.set(Number(code), name);
  const differences = /\/Differences\[([^\]]{0,65536})/.exec(saved)?.[1] ?? '';
  let code = 0;
  for (const [, number, name] of differences.matchAll(/(\d+)|\/([^\s/]*)/g)) {
    if (name === undefined) code = Number(number);
    else names.set(code++, name);
  }
  if (!saved.includes('/Subtype/Type0')) return { names, codes: 'unknown' };
  return { names, codes: saved.includes('/ToUnicode/Identity') ? 'unicode' : 'glyphs' };
}
