import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { Fault } from '../../workers/fault.js';
import { withMemory } from './load-pdfium.js';

export function plainCopy(pdfium: WrappedPdfiumModule, document: number): Uint8Array {
  const writer = pdfium.PDFiumExt_OpenFileWriter();
  try {
    if (pdfium.EPDF_IsEncrypted(document)) pdfium.EPDF_RemoveEncryption(document);
    if (!pdfium.PDFiumExt_SaveAsCopy(document, writer))
      throw new Fault('CORRUPTED_FILE', 'The PDF is too damaged to be copied.');
    const size = pdfium.PDFiumExt_GetFileWriterSize(writer);
    return withMemory(pdfium, size, (buffer) => {
      pdfium.PDFiumExt_GetFileWriterData(writer, buffer, size);
      return pdfium.pdfium.HEAPU8.slice(buffer, buffer + size);
    });
  } finally {
    pdfium.PDFiumExt_CloseFileWriter(writer);
  }
}
