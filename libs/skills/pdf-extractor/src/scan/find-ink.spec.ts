import { blankBitmap } from './bitmap.js';
import { findInk } from './find-ink.js';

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
  const upright = findInk(rowsOf(type, false), 2);
  expect([upright.sideways, upright.lines.length]).toEqual([false, 12]);
  expect(findInk(rowsOf(type, true), 2).sideways).toBe(true);
});
