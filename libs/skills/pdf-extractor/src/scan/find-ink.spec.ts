import { blankBitmap } from './bitmap.js';
import { cleanScan } from './clean-scan.js';
import { straightened } from './skew.js';

const inkOf = (bitmap) => cleanScan(bitmap, 2).ink;

/** Twelve rows of black boxes, 12 pixels high, of the given widths in turn. */
function rowsOf({ widths, gap, pitch }, sideways) {
  const bitmap = blankBitmap(500, 500);
  for (let row = 0, mark = 0; row < 12; row++) {
    for (let left = 20; left < 400; left += widths[mark++ % widths.length] + gap) {
      for (let x = left; x < left + widths[mark % widths.length]; x++)
        for (let y = 20 + row * pitch; y < 32 + row * pitch; y++)
          bitmap.pixels[sideways ? x * 500 + y : y * 500 + x] = 0;
    }
  }
  return bitmap;
}

it.each([
  ['letters', { widths: [7, 9, 4, 8, 11], gap: 2, pitch: 20 }],
  [
    'words whose letters have run together',
    { widths: [30, 52, 18, 41, 66, 25, 37], gap: 7, pitch: 17 },
  ],
  ['square characters in a grid', { widths: [12], gap: 2, pitch: 20 }],
])('finds the lines and the direction of %s', (_, type) => {
  const upright = inkOf(rowsOf(type, false));
  expect([upright.sideways, upright.lines.length]).toEqual([false, 12]);
  expect(inkOf(rowsOf(type, true)).sideways).toBe(true);
});

const LETTERS = { widths: [7, 9, 4, 8, 11], gap: 2, pitch: 20 };

it.each([-3, 0, 1.2])('straightens a page that lay %d degrees askew', (degrees) => {
  const angle = (degrees * Math.PI) / 180;
  const { skew, ink } = cleanScan(straightened(rowsOf(LETTERS), -angle, 255), 2);
  expect(skew).toBeCloseTo(angle, 2);
  expect(Math.max(...ink.lines.map(({ top, bottom }) => bottom - top))).toBeLessThan(16);
});

it('paints over dust, but not over a full stop', () => {
  const bitmap = rowsOf(LETTERS);
  const [stop, dust] = [30 * 500 + 15, 400 * 500 + 100];
  for (const at of [stop, dust]) bitmap.pixels.fill(0, at, at + 2).fill(0, at + 500, at + 502);
  const { pixels } = cleanScan(bitmap, 2).bitmap;
  expect([pixels[stop], pixels[dust]]).toEqual([0, 255]);
});
