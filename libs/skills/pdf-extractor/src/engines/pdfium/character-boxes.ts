import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { PdfBox } from '../../page/model.js';
import { withMemory } from './load-pdfium.js';

export function characterBoxes(pdfium: WrappedPdfiumModule, page: number): PdfBox[] {
  const text = pdfium.FPDFText_LoadPage(page);
  try {
    return withMemory(pdfium, 16, (rectangle) => {
      const boxes: PdfBox[] = [];
      for (let index = 0, count = pdfium.FPDFText_CountChars(text); index < count; index++) {
        if (pdfium.FPDFText_GetUnicode(text, index) <= 0x20) continue;
        if (!pdfium.FPDFText_GetLooseCharBox(text, index, rectangle)) continue;
        const [x1 = 0, y2 = 0, x2 = 0, y1 = 0] = new Float32Array(
          pdfium.pdfium.HEAPU8.buffer,
          rectangle,
          4,
        );
        boxes.push({ x1, y1, x2, y2 });
      }
      return boxes;
    });
  } finally {
    pdfium.FPDFText_ClosePage(text);
  }
}
