import type { Word } from '../page/model.js';

/** Joins each large initial that is sunk into a paragraph to the word that it starts. */
export function joinDropCaps(words: readonly Word[]): Word[] {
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
