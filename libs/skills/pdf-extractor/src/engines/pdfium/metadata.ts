import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { DocumentMetadata } from '../../schemas/metadata.js';
import { withMemory } from './load-pdfium.js';
import { isoDate } from './iso-date.js';

const LONGEST_VALUE = 2_000;

export function readMetadata(pdfium: WrappedPdfiumModule, document: number): DocumentMetadata {
  const text = (key: string) => {
    const size = pdfium.FPDF_GetMetaText(document, key, 0, 0);
    if (size <= 2) return undefined;
    const value = withMemory(pdfium, size, (buffer) => {
      pdfium.FPDF_GetMetaText(document, key, buffer, size);
      return pdfium.pdfium.UTF16ToString(buffer).trim();
    });
    return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value || undefined;
  };
  const fields = {
    title: text('Title'),
    author: text('Author'),
    subject: text('Subject'),
    keywords: text('Keywords'),
    creator: text('Creator'),
    producer: text('Producer'),
    createdAt: isoDate(text('CreationDate')),
    modifiedAt: isoDate(text('ModDate')),
  };
  return {
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)),
    encrypted: pdfium.FPDF_GetSecurityHandlerRevision(document) !== -1,
  };
}
