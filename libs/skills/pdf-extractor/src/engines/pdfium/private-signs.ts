/** Adobe's Symbol encoding, from code 0x20 and from code 0xa1. */
const SYMBOL_LOW =
  ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼';
const SYMBOL_HIGH =
  'ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭';
/** Those of Wingdings' signs that say more than a bullet. */
const WINGDINGS = new Map([
  [0x6f, '☐'],
  [0xa8, '☐'],
  [0x78, '☒'],
  [0xfd, '☒'],
  [0xfe, '☒'],
  [0xfb, '✗'],
  [0xfc, '✓'],
  [0xdf, '←'],
  [0xe0, '→'],
]);

/** Office programs write the codes of a font of signs as private characters from U+F000 on. */
export function privateSign(character: number, fontName: string): string | undefined {
  const code = character - 0xf000;
  if (/^Symbol/.test(fontName))
    return code > 0xa0 ? SYMBOL_HIGH[code - 0xa1] : SYMBOL_LOW[code - 0x20];
  return /^Wingdings(?![ -]?\d)/.test(fontName) ? WINGDINGS.get(code) : undefined;
}
