import { readingOrder } from '../layout/reading-order.js';
import { union } from '../page/geometry.js';
import type { Box, Page, Word } from '../page/model.js';
import { hasRightToLeft, isUnspaced } from '../page/scripts.js';
import { firstIndex, partition, splitRuns } from '../page/sequences.js';
import { quadOf, type Quad } from './quad.js';
import { searchKey, type PageKey } from './search-key.js';

interface Placed {
  readonly word: Word;
  readonly line: Box;
  readonly start: number;
  readonly end: number;
}

const MARGIN = 0.1;

/** A page's words in reading order as a search key, with the way back to where they stand. */
export class PageText {
  readonly pageKey: PageKey;
  private readonly words: Placed[] = [];

  constructor(private readonly page: Page) {
    const [furniture, body] = partition(readingOrder(page), ({ type, lines }) => {
      const { top, bottom } = union(lines);
      const inMargin = bottom < MARGIN * page.height || top > (1 - MARGIN) * page.height;
      return (
        type === 'line-numbers' ||
        (inMargin && lines.length <= 2 && lines.every(({ words }) => words.length < 12))
      );
    });
    let [key, starts] = ['', ''];
    const add = (blocks: typeof body) => {
      for (const line of blocks.flatMap(({ lines }) => lines)) {
        for (const word of line.words) {
          const start = key.length;
          for (const part of word.text.match(
            /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+|./gsu,
          ) ?? []) {
            const partKey = searchKey(part);
            key += partKey;
            if (partKey) starts += '1'.padEnd(partKey.length, '0');
          }
          if (key.length > start) this.words.push({ word, line, start, end: key.length });
        }
      }
    };
    add(body);
    const bodyLength = key.length;
    add(furniture);
    this.pageKey = { key, starts, bodyLength };
  }

  quads(from: number, to: number): Quad[] {
    const words = this.words.slice(
      firstIndex(this.words, ({ end }) => end > from),
      firstIndex(this.words, ({ start }) => start >= to),
    );
    return splitRuns(words, (a, b) => a.line !== b.line).map((run) =>
      quadOf(
        union(run.map((placed) => partOf(placed, from, to))),
        run[0]?.word.turn ?? 0,
        this.page.toPdf,
      ),
    );
  }
}

/** Chinese comes in long words, of which a match takes a part. Its characters are about twice as wide as others. */
function partOf({ word, start, end }: Placed, from: number, to: number): Box {
  if ((from <= start && to >= end) || word.turn === 'slanted' || hasRightToLeft(word.text))
    return word;
  const widths = Array.from(word.text, (character) => ({
    width: isUnspaced(character.charCodeAt(0)) ? 2 : /[.,;:'!il()]/.test(character) ? 0.55 : 1,
    length: searchKey(character).length,
  }));
  const total = widths.reduce((sum, { width }) => sum + width, 0);
  const shareAt = (offset: number) => {
    let [sum, length] = [0, 0];
    for (const character of widths)
      if ((length += character.length) <= offset) sum += character.width;
    return sum / total;
  };
  const shares = [from <= start ? 0 : shareAt(from - start), shareAt(to - start)];
  const [low = 0, high = 1] = word.turn < 2 ? shares : shares.map((share) => 1 - share).reverse();
  const { left, top, right, bottom } = word;
  return word.turn % 2 === 0
    ? { top, bottom, left: left + low * (right - left), right: left + high * (right - left) }
    : { left, right, top: top + low * (bottom - top), bottom: top + high * (bottom - top) };
}
