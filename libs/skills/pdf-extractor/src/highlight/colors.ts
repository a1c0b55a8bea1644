/** Light enough to read black text through. */
const COLORS = new Map([
  ['yellow', '#ffeb3b'],
  ['green', '#8ce99a'],
  ['blue', '#8ecbff'],
  ['cyan', '#80eaf0'],
  ['pink', '#ffa8d0'],
  ['red', '#ff8a80'],
  ['orange', '#ffc069'],
  ['purple', '#d0a8ff'],
]);

export const COLOR_NAMES = [...COLORS.keys()];

/** Red, green and blue from 0 to 1, for a name, `#rgb` or `#rrggbb`. */
export function rgbOf(color: string): number[] | undefined {
  const lower = color.trim().toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(COLORS.get(lower) ?? lower)?.[1];
  const full = digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return full?.match(/../g)?.map((pair) => Number.parseInt(pair, 16) / 255);
}
