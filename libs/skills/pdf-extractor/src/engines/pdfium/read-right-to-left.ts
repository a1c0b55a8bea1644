import { hasRightToLeft } from '../../page/scripts.js';
import { splitRuns } from '../../page/sequences.js';

/** A character and the middle of its glyph along the line. */
export interface Glyph {
  text: string;
  x: number;
}

/** Lam-alef and Allah, which come in the right order where PDFium has spelt out a ligature's own character. */
const SPELT_OUT = /^(?:\u0644[\u0622\u0623\u0625\u0627]|\u0627?\u0644\u0644\u0647)$/;

const runsRightward = (text: string): boolean =>
  !hasRightToLeft(text) && /^[\p{L}\p{N}]/u.test(text);

/**
 * Spells a Hebrew or Arabic word from where its glyphs stand. PDFium's own order depends on how the file was written
 * and on what else is on the line.
 */
export function spellRightToLeft(glyphs: readonly Glyph[]): string {
  // The letters of a ligature share one glyph, and PDFium has turned them round with the rest.
  const clusters = splitRuns(glyphs, (a, b) => Math.abs(a.x - b.x) > 0.01).map((run) => {
    const letters = run.map((glyph) => glyph.text);
    const isTurned = letters.some(hasRightToLeft) && !SPELT_OUT.test(letters.join(''));
    return { x: run[0]?.x ?? 0, text: (isTurned ? letters.reverse() : letters).join('') };
  });
  const marks = clusters.filter(({ text }) => /^\p{M}+$/u.test(text));
  const bases = clusters.filter((cluster) => !marks.includes(cluster)).sort((a, b) => b.x - a.x);
  for (const mark of marks) {
    const nearest = bases.reduce(
      (best, base) => (Math.abs(base.x - mark.x) < Math.abs(best.x - mark.x) ? base : best),
      bases[0] ?? mark,
    );
    if (nearest === mark) bases.push(mark);
    else nearest.text += mark.text;
  }
  const texts = bases.map((base) => base.text);
  const isInner = (index: number) =>
    runsRightward(texts[index - 1] ?? '') && runsRightward(texts[index + 1] ?? '');
  const directed = texts.map((text, index) => ({
    text,
    rightward: runsRightward(text) || (!hasRightToLeft(text) && isInner(index)),
  }));
  return splitRuns(directed, (a, b) => !a.rightward || !b.rightward)
    .flatMap((run) => run.reverse().map(({ text }) => text))
    .join('');
}
