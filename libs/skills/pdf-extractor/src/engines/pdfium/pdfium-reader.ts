import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { Fault } from '../../workers/fault.js';
import type { PdfDocument, PdfReader } from '../pdf-reader.js';
import { characterBoxes } from './character-boxes.js';
import { FileAccessTable } from './file-access.js';
import { loadPdfium } from './load-pdfium.js';
import { readMetadata } from './metadata.js';
import { cutOffError, FPDF_ERR_PASSWORD, isCutOff, openError } from './open-errors.js';
import { plainCopy } from './plain-copy.js';
import { openForm } from './read-fields.js';
import { readPage } from './read-page.js';
import { largestImage, renderPage } from './render-page.js';

export async function pdfiumReader(): Promise<PdfReader> {
  const pdfium = await loadPdfium();
  const files = new FileAccessTable(pdfium.pdfium);
  return {
    open(file, password) {
      const access = files.add(file);
      let handle = pdfium.FPDF_LoadCustomDocument(access, password ?? '');
      // A file with only an owner password opens without any, but not with a wrong one.
      if (!handle && password && pdfium.FPDF_GetLastError() === FPDF_ERR_PASSWORD)
        handle = pdfium.FPDF_LoadCustomDocument(access, '');
      if (!handle) {
        files.remove(access);
        throw openError(pdfium.FPDF_GetLastError(), file, password);
      }
      const document = documentOf(pdfium, handle, () => files.remove(access));
      // PDFium would show what is lost as blank pages.
      if (document.repaired && isCutOff(file)) {
        document.close();
        throw cutOffError();
      }
      return document;
    },
  };
}

function documentOf(pdfium: WrappedPdfiumModule, handle: number, release: () => void): PdfDocument {
  const form = openForm(pdfium, handle);
  const withPage = <Result>(pageNumber: number, use: (page: number) => Result): Result => {
    const page = pdfium.FPDF_LoadPage(handle, pageNumber);
    if (!page) {
      throw new Fault(
        'CORRUPTED_FILE',
        `Page ${pageNumber + 1} is damaged.`,
        `Leave it out with pageRange, in which it is number ${pageNumber}.`,
      );
    }
    try {
      return use(page);
    } finally {
      pdfium.FPDF_ClosePage(page);
    }
  };
  return {
    pageCount: pdfium.FPDF_GetPageCount(handle),
    repaired: !pdfium.FPDF_DocumentHasValidCrossReferenceTable(handle),
    get metadata() {
      return readMetadata(pdfium, handle);
    },
    readPage: (pageNumber) =>
      withPage(pageNumber, (page) => readPage(pdfium, page, pageNumber, form.handle)),
    characterBoxes: (pageNumber) => withPage(pageNumber, (page) => characterBoxes(pdfium, page)),
    largestImage: (pageNumber) => withPage(pageNumber, (page) => largestImage(pdfium, page)),
    renderPage: (pageNumber, options) =>
      withPage(pageNumber, (page) => renderPage(pdfium, page, options)),
    plainCopy: () => plainCopy(pdfium, handle),
    close() {
      form.close();
      pdfium.FPDF_CloseDocument(handle);
      release();
    },
  };
}
