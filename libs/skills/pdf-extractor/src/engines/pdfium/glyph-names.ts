const run = (first: number, characters: string) =>
  Array.from(characters, (character, index) => [`H${first + index}`, character] as const);

/** Linotype's Mathematical Pi and Universal fonts, which journals use, name glyphs by catalogue number. */
const CATALOGUE = new Map<string, string>([
  ...run(9001, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'),
  ...run(9251, 'αβγδεζηθικλµνξοπρσςτυφχψω'),
  ...run(11001, '+−×÷=±∓'),
  ...run(11021, '<>'),
  ...run(11032, '′″°'),
  ...run(11349, '≤≥'),
]);

/** The signs of TeX's mathematical fonts, many of which come in several sizes. */
const TEX_SIGNS = new Map(
  Object.entries({
    parenleft: '(',
    parenright: ')',
    bracketleft: '[',
    bracketright: ']',
    braceleft: '{',
    braceright: '}',
    angbracketleft: '⟨',
    angbracketright: '⟩',
    floorleft: '⌊',
    floorright: '⌋',
    ceilingleft: '⌈',
    ceilingright: '⌉',
    slash: '/',
    vextendsingle: '|',
    bardbl: '‖',
    summation: '∑',
    product: '∏',
    integral: '∫',
    union: '⋃',
    intersection: '⋂',
    radical: '√',
    prime: '′',
    negationslash: '\u0338',
    mapsto: '↦',
    lessmuch: '≪',
    greatermuch: '≫',
    similarequal: '≃',
    lscript: 'ℓ',
    epsilon1: 'ϵ',
    latticetop: '⊤',
    square: '□',
  }),
);
const TEX_SIZE = /(?:[bB]igg?|display|text)$/;

/** What the keys of Mathematical Pi 1 show. */
const PI_KEYS = '12345678,.#$abgdlmprstDV';
const PI_SIGNS = '+−×÷=±∓°<>≤≥αβγδλµπρστΔΩ';
/** `G80` is glyph 80 in TrueType's standard order, where the space is glyph 3. */
const GLYPH_TO_KEY = 29;

/** One letter of a ligature's name, in the Adobe Glyph List's notation. */
function letterOf(part: string): string | undefined {
  if (/^[a-z]$/i.test(part)) return part;
  return /^uni[\dA-F]{4}$/.test(part)
    ? String.fromCharCode(Number.parseInt(part.slice(3), 16))
    : undefined;
}

/** The text of a glyph whose name PDFium does not know, such as `f_f_i`. */
export function textOfGlyph(name: string, fontName: string): string | undefined {
  const letters = name.split('.', 1).join('').split('_').map(letterOf);
  if (letters.every(Boolean)) return letters.join('');
  if (!/^G\d{1,3}$/.test(name) || !/^MathematicalPi(?:\.1|-One)/.test(fontName))
    return CATALOGUE.get(name) ?? TEX_SIGNS.get(name.replace(TEX_SIZE, ''));
  return PI_SIGNS[PI_KEYS.indexOf(String.fromCharCode(Number(name.slice(1)) + GLYPH_TO_KEY))];
}
