import { centerY, heightOf, widthOf } from '../page/geometry.js';
import type { Box, Page, Word } from '../page/model.js';
import { concatMap, firstIndex, median, splitRuns } from '../page/sequences.js';

/** A page's words as a reader sees them, where the file has them in pieces or draws a part of them. */
export const mendWords = (page: Page): Word[] =>
  addDrawnBullets(joinSpacedLetters(joinDropCaps(page.words)), page);

/** Joins each large initial that is sunk into a paragraph to the word that it starts. */
function joinDropCaps(words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  let previous: Word | undefined;
  for (const word of words) {
    if (previous && isDropCap(previous, word)) {
      joined[joined.length - 1] = { ...word, left: previous.left, text: previous.text + word.text };
    } else joined.push(word);
    previous = word;
  }
  return joined;
}

function isDropCap(initial: Word, word: Word): boolean {
  if (
    initial.size < 2 * word.size ||
    !/^["“‘]?\p{Lu}$/u.test(initial.text) ||
    !/^\p{L}/u.test(word.text)
  )
    return false;
  return (
    Math.abs(word.left - initial.right) < 1.5 * word.size &&
    word.bottom > initial.top &&
    word.bottom < initial.bottom - word.size
  );
}

const isLetter = ({ text, monospace }: Word): boolean =>
  text.length === 1 && !monospace && text.toLowerCase() !== text.toUpperCase();

/** Reads "S P A C E D  O U T" as two words. */
function joinSpacedLetters(words: Word[]): Word[] {
  const joined: Word[] = [];
  let run: Word[] = [];
  const flush = () => {
    for (const word of run.length >= 5 ? toSpacedWords(run) : run) joined.push(word);
    run = [];
  };
  for (const word of words) {
    const last = run.length > 0 ? run[run.length - 1] : undefined;
    const isPart = isLetter(word);
    if (
      last &&
      !(
        isPart &&
        Math.abs(word.bottom - last.bottom) < 0.2 * word.size &&
        Math.abs(word.left - last.right) < 1.2 * word.size
      )
    )
      flush();
    (isPart ? run : joined).push(word);
  }
  flush();
  return joined;
}

function toSpacedWords(letters: Word[]): Word[] {
  const text = letters.map((letter) => letter.text).join('');
  const gapsInEms = letters
    .slice(1)
    .map((letter, index) => (letter.left - (letters[index]?.right ?? 0)) / letter.size);
  const tracking = median(gapsInEms);
  if (tracking > 0.6 || !/^\p{Lu}/u.test(text) || !/[aeiou]/i.test(text) || /abcd/i.test(text))
    return letters;
  return splitRuns(letters, (a, b) => (b.left - a.right) / b.size > tracking + 0.15).map((run) =>
    run.reduce((word, letter) => ({ ...word, right: letter.right, text: word.text + letter.text })),
  );
}

const isDot = (box: Box): boolean =>
  widthOf(box) > 1.8 && widthOf(box) < 8 && Math.abs(widthOf(box) - heightOf(box)) < 0.5;

/** Browsers draw the bullets of a list as small shapes. */
function addDrawnBullets(words: Word[], { drawings, fills, rules }: Page): Word[] {
  const dots = concatMap([drawings, fills, rules], (shapes) => shapes.filter(isDot)).sort(
    (a, b) => centerY(a) - centerY(b),
  );
  if (dots.length === 0) return words;
  let baseline = -Infinity;
  return concatMap(words, (word) => {
    const startsLine = Math.abs(baseline - word.bottom) > 0.5 * word.size;
    baseline = word.bottom;
    if (!startsLine) return [word];
    const from = firstIndex(dots, (dot) => centerY(dot) > word.top + 0.3 * word.size);
    const to = firstIndex(dots, (dot) => centerY(dot) > word.top + 0.75 * word.size);
    const dot = dots
      .slice(from, to)
      .find(
        ({ right }) => word.left - right > 0.3 * word.size && word.left - right < 1.5 * word.size,
      );
    return dot && widthOf(dot) < 0.6 * word.size
      ? [{ ...word, left: dot.left, right: dot.right, text: '•' }, word]
      : [word];
  });
}
