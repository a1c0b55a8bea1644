import { invert, transformBox } from '../page/geometry.js';
import type { Box, Matrix, Page, PdfBox, Word } from '../page/model.js';

export type Point = readonly [x: number, y: number];

/** A line's corners in the page's own coordinates, as it is read: top left, top right, bottom left, bottom right. */
export type Quad = readonly Point[];

export function quadOf(
  { left, top, right, bottom }: Box,
  turn: Word['turn'],
  [a, b, c, d, e, f]: Matrix,
): Quad {
  const clockwise: Point[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const start = turn === 'slanted' ? 0 : turn;
  return [0, 1, 3, 2].map((corner) => {
    const [x = 0, y = 0] = clockwise[(corner + start) % 4] ?? [];
    return [a * x + c * y + e, b * x + d * y + f];
  });
}

/** Where a box in the page's own coordinates lies on the displayed page. */
export function viewBox({ x1, y1, x2, y2 }: PdfBox, { toPdf }: Page): Box {
  return transformBox({ left: x1, top: y1, right: x2, bottom: y2 }, invert(toPdf));
}
