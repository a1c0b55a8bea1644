import type { Quad } from '../highlight/quad.js';

export interface Annotation {
  readonly pageNumber: number;
  readonly quads: readonly Quad[];
  /** Red, green and blue, from 0 to 1. */
  readonly color: readonly number[];
  readonly note?: string;
}

/** Writes PDFs. It runs in a worker thread, and is never given an encrypted file. */
export interface PdfWriter {
  addHighlights(pdf: Uint8Array, annotations: readonly Annotation[]): Promise<Uint8Array>;
}
