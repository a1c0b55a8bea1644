import { heightOf, widthOf } from '../page/geometry.js';
import type { Box } from '../page/model.js';
import type { Bitmap } from './bitmap.js';
import { inkThreshold } from './find-ink.js';
import type { Mark } from './find-marks.js';

/**
 * Paints over dust, in place, and gives the other marks. Tesseract reads dust as punctuation, and
 * lets it spoil the height of a line. A full stop is as small, but stands close to a letter.
 */
export function removeSpecks(
  bitmap: Bitmap,
  marks: readonly Mark[],
  { paper, unit }: { paper: number; unit: number },
): Mark[] {
  const threshold = inkThreshold(paper);
  return marks.filter((mark) => {
    const size = Math.max(widthOf(mark), heightOf(mark)) / unit;
    if (size > 1.2) return true;
    const reach = Math.round((mark.pixels < 0.55 * unit * unit ? 1 : 3.5) * unit);
    let ink = 0;
    for (const row of rowsAround(bitmap, mark, reach))
      for (const shade of row) if (shade < threshold) ink++;
    if (ink > mark.pixels + 0.5 * unit * unit) return true;
    for (const row of rowsAround(bitmap, mark, 1)) row.fill(paper);
    return false;
  });
}

function* rowsAround({ width, height, pixels }: Bitmap, box: Box, margin: number) {
  const [left, right] = [Math.max(0, box.left - margin), Math.min(width, box.right + margin)];
  for (let y = Math.max(0, box.top - margin); y < Math.min(height, box.bottom + margin); y++)
    yield pixels.subarray(y * width + left, y * width + right);
}
