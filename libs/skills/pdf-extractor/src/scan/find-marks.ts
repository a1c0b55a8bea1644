import type { Box } from '../page/model.js';
import type { Bitmap } from './bitmap.js';

/** Touching dark pixels: a letter, a line, a part of a picture. */
export interface Mark extends Box {
  pixels: number;
}

interface Run {
  readonly start: number;
  readonly end: number;
  readonly mark: Growing;
}

interface Growing extends Mark {
  joined?: Growing;
}

/** The connected components of the pixels darker than `threshold`, in runs of `shortest` or more. */
export function findMarks(
  { width, height, pixels }: Bitmap,
  threshold: number,
  shortest = 1,
): Mark[] {
  const marks: Growing[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const row: Run[] = [];
    const offset = y * width;
    let first = 0;
    for (let x = 0; x < width; x++) {
      if ((pixels[offset + x] ?? 255) >= threshold) continue;
      const start = x;
      while (x < width && (pixels[offset + x] ?? 255) < threshold) x++;
      if (x - start < shortest) continue;
      while ((above[first]?.end ?? Infinity) < start) first++;
      let mark: Growing | undefined;
      for (let index = first, run = above[index]; run && run.start <= x; run = above[++index])
        mark = join(mark, rootOf(run.mark));
      if (!mark)
        marks.push(
          (mark = { left: start, top: y, right: x, bottom: y, pixels: 0, joined: undefined }),
        );
      mark.left = Math.min(mark.left, start);
      mark.right = Math.max(mark.right, x);
      mark.bottom = y + 1;
      mark.pixels += x - start;
      row.push({ start, end: x, mark });
    }
    above = row;
  }
  return marks.filter(({ joined }) => !joined);
}

function rootOf(mark: Growing): Growing {
  let root = mark;
  while (root.joined) root = root.joined;
  return root;
}

function join(one: Growing | undefined, other: Growing): Growing {
  if (!one || one === other) return other;
  const [kept, gone] = one.pixels >= other.pixels ? [one, other] : [other, one];
  kept.left = Math.min(kept.left, gone.left);
  kept.top = Math.min(kept.top, gone.top);
  kept.right = Math.max(kept.right, gone.right);
  kept.pixels += gone.pixels;
  gone.joined = kept;
  return kept;
}
