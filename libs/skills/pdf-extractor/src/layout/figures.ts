import { areaOf, holdsCenter, intersects, union } from '../page/geometry.js';
import type { Line } from '../page/lines.js';
import type { Box, Page } from '../page/model.js';
import { isProseLine } from '../page/prose.js';
import { count } from '../page/sequences.js';

/** In points. */
const REACH = 6;
const MIN_SIDE = 30;
const MAX_FIGURES = 100;

/** The areas of pictures and drawings. A background, which has running text on it, is no figure. */
export function findFigures(
  { images, drawings, width, height }: Page,
  phrases: readonly Line[],
): Box[] {
  let figures: Box[] = [];
  for (const part of [...images, ...drawings]) {
    if (areaOf(part) > 0.7 * width * height) continue;
    const touching = figures.filter((figure) => intersects(figure, part, REACH));
    if (touching.length > 0) figures = figures.filter((figure) => !touching.includes(figure));
    if (figures.length < MAX_FIGURES) figures.push(union([part, ...touching]));
  }
  return figures.filter(
    (figure) =>
      Math.min(figure.right - figure.left, figure.bottom - figure.top) > MIN_SIDE &&
      count(phrases, (phrase) => holdsCenter(figure, phrase) && isProseLine(phrase)) < 3,
  );
}
