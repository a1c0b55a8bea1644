import type { Bitmap } from '../../scan/bitmap.js';
import type { OcrRequest } from '../ocr-engine.js';

/** Tesseract's variables for a request, the same for the WebAssembly build and the program. */
export function variablesFor({ content, dpi }: OcrRequest): Record<string, string> {
  return {
    // Mode 3 finds columns; mode 6 takes the image for one block.
    tessedit_pageseg_mode: content === 'page' ? '3' : '6',
    // Reading each doubtful line again as white on black pays only on whole pages.
    tessedit_do_invert: content === 'page' ? '1' : '0',
    user_defined_dpi: String(Math.round(dpi)),
  };
}

/** PGM is the pixels behind a short header, so nothing is compressed only to be unpacked. */
export function toPgm({ width, height, pixels }: Bitmap): Buffer {
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
}
