import { areaOf, heightOf } from '../page/geometry.js';
import type { Box } from '../page/model.js';
import { count } from '../page/sequences.js';
import type { Bitmap } from './bitmap.js';
import { findMarks } from './find-marks.js';

const SAMPLES = 1_009;
const GRAIN = 24;

/**
 * Turns dark bands, such as a table's head, into black on white, in place. Tesseract parts ink from
 * paper by one threshold for the whole page, and so would take a band for a picture and skip it.
 * Says whether there was one.
 */
export function removeShading(bitmap: Bitmap, threshold: number, unit: number): boolean {
  let found = false;
  for (const band of findMarks(bitmap, threshold, 14 * unit)) {
    if (heightOf(band) < 8 * unit || band.pixels < 0.4 * areaOf(band)) continue;
    const shades = sampleOf(bitmap, band);
    const ground = shades[SAMPLES >> 1] ?? 0;
    const lighter = count(shades, (shade) => shade > ground + GRAIN);
    const darker = count(shades, (shade) => shade < ground - GRAIN);
    // A photograph has no one ground.
    if (lighter + darker > 0.4 * SAMPLES) continue;
    found = true;
    const ink = lighter > darker ? 255 : 0;
    const remapped = Uint8ClampedArray.from({ length: 256 }, (_, shade) =>
      ink === ground ? 255 : (270 * (shade - ink)) / (ground - ink),
    );
    for (let y = band.top; y < band.bottom; y++) {
      const row = bitmap.pixels.subarray(
        y * bitmap.width + band.left,
        y * bitmap.width + band.right,
      );
      row.set(row.map((shade) => remapped[shade] ?? 255));
      // The band's edges stay, as the rules of its table.
      if (y < band.top + 2 || y >= band.bottom - 2) row.fill(0);
      else row.fill(0, 0, 2).fill(0, -2);
    }
  }
  return found;
}

function sampleOf({ width, pixels }: Bitmap, { left, top, right, bottom }: Box): number[] {
  return Array.from({ length: SAMPLES }, (_, index) => {
    // The golden ratio spreads the points evenly.
    const x = left + Math.floor(((index * 0.618034) % 1) * (right - left));
    const y = top + Math.floor((index / SAMPLES) * (bottom - top));
    return pixels[y * width + x] ?? 255;
  }).sort((a, b) => a - b);
}
