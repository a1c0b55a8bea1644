import type { PdfDocument } from '../engines/pdf-reader.js';
import type { Box } from '../page/model.js';
import { Fault } from '../workers/fault.js';
import { scaled, stackCuttings, type Bitmap } from './bitmap.js';
import { findInk, inkThreshold, paperShade, type Ink } from './find-ink.js';
import { findRules } from './find-rules.js';
import { removeShading } from './remove-shading.js';

export interface ScanRequest {
  readonly pageNumber: number;
  readonly dpi: number;
  readonly maxPixels: number;
  /** Quarter turns. Without them, a page that lies on its side is turned once. */
  readonly turn?: number;
  readonly findRules?: boolean;
  /** Keeps only these boxes of the turned page, in points, one below another. */
  readonly cuttings?: readonly Box[];
}

/** A page made ready for OCR. */
export interface Scan {
  readonly bitmap: Bitmap;
  /** Pixels for each point. */
  readonly scale: number;
  /** Pixels for each point, had the page been printed on A4. */
  readonly unit: number;
  readonly turn: number;
  readonly ink: Ink;
  readonly rules: Box[];
}

const MOST_RENDERED_PIXELS = 16_000_000;

export function renderScan(document: PdfDocument, request: ScanRequest): Scan {
  const { pageNumber, dpi, maxPixels } = request;
  const { width, height } = document.readPage(pageNumber);
  const pixels = Math.round(Math.max(width * height, document.largestImage(pageNumber)));
  if (pixels > maxPixels) {
    throw new Fault(
      'LIMIT_EXCEEDED',
      `Page ${pageNumber + 1} has ${pixels} pixels; the limit for OCR is ${maxPixels}.`,
      'Leave it out with pageRange, or set ocr: "never". The operator can raise maxPixels.',
    );
  }
  // Programs that wrap a picture in a PDF give the page any size at all.
  const wanted = Math.max(dpi / 72, Math.min(8, 1_200 / Math.max(width, height)));
  const scale = Math.min(wanted, Math.sqrt(MOST_RENDERED_PIXELS / (width * height)));
  const unit = Math.max(dpi / 72, (scale * Math.min(width, height)) / 612);
  const turned = (turn: number) => {
    const whole = document.renderPage(pageNumber, { scale, turn });
    const cuttings = request.cuttings?.map((box) => scaled(box, scale));
    const bitmap = cuttings ? stackCuttings(whole, cuttings, 255) : whole;
    removeShading(bitmap, inkThreshold(paperShade(bitmap)), unit);
    return { bitmap, turn, ink: findInk(bitmap, unit) };
  };
  let scan = turned(request.turn ?? 0);
  if (request.turn === undefined && scan.ink.sideways) scan = turned(1);
  const rules = request.findRules ? findRules(scan.bitmap, inkThreshold(scan.ink.paper), unit) : [];
  return { ...scan, scale, unit, rules };
}
