/** Characters that OCR takes for digits and for letters in the bold italics of field (51). */
const AS_DIGIT: Record<string, string> = {
  O: '0',
  o: '0',
  Q: '0',
  D: '0',
  I: '1',
  l: '1',
  i: '1',
  J: '1',
  '!': '1',
  Z: '2',
  S: '5',
  G: '6',
  B: '8',
};
const AS_LETTER: Record<string, string> = { '0': 'Q', O: 'Q', '4': 'A', '6': 'G', '8': 'B' };

const DIGIT = '[\\dOoIl]';
const SYMBOL = new RegExp(
  `(?<![A-Za-z])([A-H468])\\s?([\\dOoQDIliJ!ZSGB]\\s?[\\dOoIliJ!ZSGB])\\s?([A-Z0])\\s*(${DIGIT}{1,4})\\s?/\\s?(${DIGIT}{2,6})` +
    // Older patents leave out a subclass that repeats.
    `|(?<=[,;]\\s*)(\\d{1,4})/(\\d{2,6})`,
  'g',
);
const VERSION = /[(（]\s*[12][\d\s.,O]{3,8}[)）]?/g;

/** The symbols in the lines of field (51), in their order, each once. */
export function printedIpcSymbols(lines: readonly string[]): string[] {
  const text = lines.map((line) => line.normalize('NFKC').replace(VERSION, ' ')).join(' ');
  const symbols = new Set<string>();
  let subclass = '';
  for (const [, section, digits = '', letter = '', ...numbers] of text.matchAll(SYMBOL)) {
    if (section) subclass = asLetter(section) + asDigits(digits) + asLetter(letter);
    const [group = '', subgroup = ''] = numbers.filter(Boolean).map(asDigits);
    if (subclass) symbols.add(`${subclass} ${group}/${subgroup}`);
  }
  return [...symbols];
}

const asLetter = (character: string) => AS_LETTER[character] ?? character;
const asDigits = (text: string) => text.replace(/\D/g, (character) => AS_DIGIT[character] ?? '');
