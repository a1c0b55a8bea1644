import type { Box } from '../page/model.js';
import { blankBitmap, type Bitmap } from './bitmap.js';
import { findMarks } from './find-marks.js';

/** The long thin lines of a scan, in pixels, for finding its tables. */
export function findRules(bitmap: Bitmap, threshold: number, unit: number): Box[] {
  const horizontal = (image: Bitmap) =>
    findMarks(image, threshold, 14 * unit)
      .filter(
        ({ left, right, pixels }) => right - left > 20 * unit && pixels / (right - left) < 3 * unit,
      )
      // On a skewed scan a rule's box is thick, though the rule is not.
      .map(({ left, right, top, bottom }) => ({ from: left, to: right, at: (top + bottom) / 2 }));
  return [
    ...horizontal(bitmap).map(({ from, to, at }) => ({
      left: from,
      right: to,
      top: at - 1,
      bottom: at + 1,
    })),
    ...horizontal(transposed(bitmap, threshold)).map(({ from, to, at }) => ({
      left: at - 1,
      right: at + 1,
      top: from,
      bottom: to,
    })),
  ];
}

function transposed({ width, height, pixels }: Bitmap, threshold: number): Bitmap {
  const result = blankBitmap(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if ((pixels[y * width + x] ?? 255) < threshold) result.pixels[x * height + y] = 0;
  }
  return result;
}
