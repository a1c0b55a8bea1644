/** Chinese, Japanese and their punctuation, which are written without spaces. Korean has spaces. */
export function isUnspaced(code: number): boolean {
  if (code < 0x2e80) return false;
  return (
    code <= 0x312f ||
    (code >= 0x3190 && code <= 0x9fff) ||
    (code >= 0xf900 && code <= 0xfaff) ||
    (code >= 0xfe30 && code <= 0xfe4f) ||
    (code >= 0xff00 && code <= 0xff9f)
  );
}

/** Letters of Hebrew, Arabic and their neighbours. Arabic digits run from left to right. */
export function isRightToLeft(code: number): boolean {
  if (code < 0x590) return false;
  if (code <= 0x8ff) return !(code >= 0x660 && code <= 0x66c) && !(code >= 0x6f0 && code <= 0x6f9);
  return (code >= 0xfb1d && code <= 0xfdff) || (code >= 0xfe70 && code <= 0xfefc);
}

export function hasRightToLeft(text: string): boolean {
  for (let index = 0; index < text.length; index++)
    if (isRightToLeft(text.charCodeAt(index))) return true;
  return false;
}
