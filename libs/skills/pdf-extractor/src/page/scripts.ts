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
const RIGHT_TO_LEFT = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);
