import { parseIpcSymbols } from '@agent-skills/kit/ipc-symbols';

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
  T: '7',
  B: '8',
};
const AS_LETTER: Record<string, string> = {
  '0': 'Q',
  O: 'Q',
  ']': 'J',
  '3': 'J',
  '4': 'A',
  '6': 'G',
  '8': 'B',
  '€': 'C',
  '©': 'C',
};

const SUBCLASS = String.raw`(?<![A-Za-z])([A-H468€©])\s?([\dOoQDIliJ!ZSGB]\s?[\dOoIliJ!ZSGBT]{1,2})\s?(?:\](?=J))?([A-Z0\]]|3(?= ))`;
const GROUP = String.raw`\s*([\dOoIl]{1,4})(?:[\s,]?/\s?|,)([\dOoIl]{2,6})`;
const MISREAD_SYMBOL = new RegExp(SUBCLASS + GROUP, 'g');
const VERSION = /\(\s*[12][\d\s.,O]{3,8}\)?|1?20[012]\d\.[01]\d\)?/g;

/** The symbols in the lines of field (51), in their order, each once. */
export function printedIpcSymbols(lines: readonly string[]): string[] {
  const repaired = lines
    .map((line) => line.normalize('NFKC').replace(VERSION, ';'))
    .join(' ')
    .replace(
      MISREAD_SYMBOL,
      (_, section: string, digits: string, letter: string, group: string, subgroup: string) =>
        `;${asLetter(section)}${twoDigits(digits)}${asLetter(letter)} ${asDigits(group)}/${asDigits(subgroup)}`,
    );
  const { symbols } = parseIpcSymbols(repaired);
  return [...new Set(symbols.filter(({ subgroup }) => subgroup).map(({ symbol }) => symbol))];
}

/** How many symbols the field has at least, going by its version years. */
export function symbolsExpectedIn(lines: readonly string[]): number {
  return Math.max(
    1,
    lines
      .join(' ')
      .normalize('NFKC')
      .match(/\(\s*20\d[\d.]*|\d{3}\.[01]\d/g)?.length ?? 0,
  );
}

const asLetter = (character: string) => AS_LETTER[character] ?? character;
const asDigits = (text: string) => text.replace(/\D/g, (character) => AS_DIGIT[character] ?? '');
// Unsure whether it sees a letter or a digit, OCR may give both.
const twoDigits = (text: string) => asDigits(text).replace(/^(.)\1(.)$|^(.)(.)\4$/, '$1$2$3$4');
