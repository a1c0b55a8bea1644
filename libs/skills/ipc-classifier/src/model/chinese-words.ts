/** Words that only hold a title together. */
const JOINER = /^(?:[的之与及和或于以其用在对为等]|一种|及其|以及|用于|基于|具有|所述)$/;
/** These start the next word. Any other character on its own ends the word before. */
const PREFIXES = '非超多高低微双单无抗可全半防自新';
const LONGEST_TERM = 6;

let segmenter: Intl.Segmenter | undefined;

export const isJoiner = (word: string): boolean => JOINER.test(word);

/**
 * Splits a run of Chinese characters. Node's dictionary breaks the technical words that it lacks
 * into pieces, so those that make up one of `terms` are joined again, and so are loose characters.
 */
export function chineseWords(run: string, terms: ReadonlySet<string>): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const pieces: string[] = [];
  for (const { segment } of segmenter.segment(run)) pieces.push(segment);
  return joinLoose(joinTerms(pieces, terms));
}

function joinTerms(pieces: readonly string[], terms: ReadonlySet<string>): string[] {
  const words: string[] = [];
  for (let at = 0; at < pieces.length; at++) {
    let word = pieces[at] ?? '';
    for (let next = at + 1, joined = word; next < pieces.length; next++) {
      joined += pieces[next] ?? '';
      if (joined.length > LONGEST_TERM) break;
      if (terms.has(joined)) [word, at] = [joined, next];
    }
    words.push(word);
  }
  return words;
}

function joinLoose(pieces: readonly string[]): string[] {
  const isLoose = (piece = '') => piece.length === 1 && !isJoiner(piece);
  const isWord = (piece?: string) => piece !== undefined && !isJoiner(piece);
  const words: string[] = [];
  for (let at = 0; at < pieces.length; at++) {
    let word = pieces[at] ?? '';
    if (isLoose(word)) {
      while (word.length < LONGEST_TERM && isLoose(pieces[at + 1])) word += pieces[++at] ?? '';
    }
    if (isLoose(word)) {
      const isSuffix = isWord(words.at(-1)) && !PREFIXES.includes(word);
      if (isSuffix) word = (words.pop() ?? '') + word;
      else if (isWord(pieces[at + 1])) word += pieces[++at] ?? '';
    }
    words.push(word);
  }
  return words;
}
