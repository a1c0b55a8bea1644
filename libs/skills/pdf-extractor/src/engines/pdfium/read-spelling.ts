const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]+/g;
const PRIVATE_SYMBOL = /^[\ue000-\uf8ff]$/;
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\ufeff\ufffe\uffff]/g;
const LOOSE_ACCENT = /([¨´¸ˆˇ˘˙˚˜˝])([a-zı])/gi;
const COMBINING: Record<string, string> = { ˆ: '\u0302', ˇ: '\u030c' };

/** TeX's older fonts draw an accent and then its letter. */
function composeAccent(pair: string, accent: string, letter: string): string {
  const composed = (
    letter.replace('ı', 'i') + (COMBINING[accent] ?? accent.normalize('NFKD').trim())
  ).normalize();
  return composed.length === 1 ? composed : pair;
}

export const toSuperscript = (text: string): string =>
  text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));

/** Turns the glyphs of a word into the characters that a person would type. */
export function respell(glyphs: string, hasOverprint: boolean): string {
  // A lone glyph of a symbol font is nearly always a bullet.
  if (PRIVATE_SYMBOL.test(glyphs)) return '•';
  // Whole words of unknown glyphs say nothing, but a single one may be a sign that matters.
  if (/^\ufffd{2,}$/.test(glyphs)) return '';
  const text = glyphs
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC'))
    .replace(INVISIBLE, '');
  return hasOverprint ? text.replace(LOOSE_ACCENT, composeAccent) : text;
}
