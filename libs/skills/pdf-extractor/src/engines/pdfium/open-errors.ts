import { Fault } from '../../workers/fault.js';
import type { PdfFile } from '../pdf-reader.js';

export const FPDF_ERR_PASSWORD = 4;
const FPDF_ERR_SECURITY = 5;
const GET_IT_AGAIN = 'Download or export the file again.';

/** Why PDFium could not open a file, from `FPDF_GetLastError`. */
export function openError(code: number, file: PdfFile, password: string | undefined): Fault {
  if (code === FPDF_ERR_PASSWORD) {
    const message = password ? 'The password is wrong.' : 'The PDF needs a password.';
    return new Fault(
      'PASSWORD_PROTECTED',
      message,
      'Pass its user or owner password as "password".',
    );
  }
  if (code === FPDF_ERR_SECURITY) {
    return new Fault(
      'UNSUPPORTED_ENCRYPTION',
      'The PDF is locked by a certificate or rights management, which no password opens.',
      'Ask its owner for a copy that is open, or locked with a password.',
    );
  }
  const start = textAt(file, 0, 1_029);
  if (!start.includes('%PDF-')) {
    return new Fault('INVALID_PDF', `The file is not a PDF: ${kindOf(start)}.`, 'Pass a PDF file.');
  }
  return isCutOff(file)
    ? cutOffError()
    : new Fault('CORRUPTED_FILE', 'The PDF is too damaged to be opened.', GET_IT_AGAIN);
}

export function isCutOff(file: PdfFile): boolean {
  return !textAt(file, Math.max(0, file.size - 65_536), 65_536).includes('%%EOF');
}

export function cutOffError(): Fault {
  return new Fault('CORRUPTED_FILE', 'The PDF is cut off: its end is missing.', GET_IT_AGAIN);
}

function kindOf(start: string): string {
  if (start === '') return 'it is empty';
  if (/^\s*<(!doctype html|html)/i.test(start)) return 'it is a web page';
  if (start.startsWith('PK')) return 'it is a ZIP archive or an Office document';
  if (/^(\x89PNG|\xff\xd8\xff|II\*)/.test(start)) return 'it is a picture';
  if (start.startsWith('JVBERi')) return 'it is a PDF that is still encoded as base64';
  return 'it does not start with "%PDF-"';
}

function textAt(file: PdfFile, position: number, length: number): string {
  const bytes = Buffer.alloc(Math.min(length, file.size - position));
  file.read(bytes, position);
  return bytes.toString('latin1');
}
