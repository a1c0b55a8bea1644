import { centerX, centerY, invert, transformBox } from '../page/geometry.js';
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

const LOWEST_LINE = 4;

/** Where a box in the page's own coordinates lies on the displayed page. */
export function viewBox({ x1, y1, x2, y2 }: PdfBox, { toPdf }: Page): Box {
  const around = transformBox({ left: x1, top: y1, right: x2, bottom: y2 }, invert(toPdf));
  // On a skewed scan the box was drawn around a tilted one, and reaches into the next lines.
  const [a = 1, b = 0, c = 0, d = 1] = toPdf.map(Math.abs);
  const [across, up] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const width = (d * across - c * up) / (a * d - b * c);
  const height = (a * up - b * across) / (a * d - b * c);
  if (Math.min(width, height) < LOWEST_LINE) return around;
  const [x, y] = [centerX(around), centerY(around)];
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}
