import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import type { PdfFile } from '../pdf-reader.js';

/** Makes the `FPDF_FILEACCESS` structures through which PDFium reads files in pieces. */
export class FileAccessTable {
  private readonly files = new Map<number, PdfFile>();
  private readonly getBlock: number;

  constructor(private readonly module: WrappedPdfiumModule['pdfium']) {
    const getBlock = (access: number, position: number, target: number, size: number) => {
      try {
        this.files.get(access)?.read(module.HEAPU8.subarray(target, target + size), position);
        return 1;
      } catch {
        // An exception must not unwind through PDFium; zero tells it that the read failed.
        return 0;
      }
    };
    this.getBlock = module.addFunction(getBlock, 'iiiii');
  }

  add(file: PdfFile): number {
    const access = this.module.wasmExports.malloc(12);
    new Uint32Array(this.module.HEAPU8.buffer, access, 3).set([file.size, this.getBlock, access]);
    this.files.set(access, file);
    return access;
  }

  remove(access: number): void {
    this.files.delete(access);
    this.module.wasmExports.free(access);
  }
}
