import { UNKNOWN_FONT } from './read-font.js';
import type { Scratch } from './read-memory.js';
import type { Style } from './read-style.js';

/** In ems. No i, l or f of a text face is this wide. */
const NARROW = 0.46;
/** The letters that end ligatures, by their codes, with the width past which one is in doubt. */
const ENDS: Partial<Record<number, { widest: number; asWideAs: string; lost: string }>> = {
  0x66: { widest: NARROW, asWideAs: 'ft', lost: 'f' },
  0x68: { widest: 0.9, asWideAs: 'hn', lost: 'T' },
  0x69: { widest: NARROW, asWideAs: 'ilj', lost: 'f' },
  0x6c: { widest: NARROW, asWideAs: 'ilj', lost: 'f' },
};
const SHORT_LETTERS = 'acegmnopqrsuvwxyz';
const NEIGHBOURS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5];

export const mayEndLigature = (code: number, width: number): boolean =>
  code >= 0x66 && code <= 0x6c && width > (ENDS[code]?.widest ?? Infinity);

/** Ghostscript and others name a ligature for its last letter alone, which makes "irst" of "first". */
export class LigatureReader {
  constructor(
    private readonly scratch: Scratch,
    private readonly textPage: number,
  ) {}

  /** The letters that a glyph with a box of this width shows before the one that it is named for. */
  lostLetters(index: number, { font, glyphs, em }: Style, width: number): string {
    const end = ENDS[this.#codeAt(index)];
    if (!end || font.monospace || font === UNKNOWN_FONT) return '';
    const advance = this.#advance(index);
    // A box can be wide for other reasons, but then the next letter does not start at its end.
    if (Math.abs(advance - width) > 0.1 * em) return '';
    // The letters of a ligature that is spelt out share one place.
    if (this.#codeAt(index - 1) > 32 && this.#advance(index - 1) < 0.01) return '';

    // Asked for a letter, the font may answer with the ligature that is named so too.
    const narrowest = (letters: string) =>
      Math.min(...Array.from(letters, (one) => glyphs.widthOf(one)).filter((ems) => ems > 0.15));
    const extra = advance / em - narrowest(end.asWideAs);
    const each = narrowest(end.lost === 'f' && narrowest('f') > NARROW ? 't' : end.lost);
    const count = Math.round(extra / each);
    const fits = (count === 1 || count === 2) && Math.abs(extra - count * each) < 0.3 * each;
    return fits && this.#isAmongLowerCase(index) ? end.lost.repeat(count) : '';
  }

  /** Capitals and small capitals are wide too, and may be named as lower case, but they are all of one height. */
  #isAmongLowerCase(index: number): boolean {
    const step = NEIGHBOURS.find((step) =>
      SHORT_LETTERS.includes(String.fromCharCode(this.#codeAt(index + step))),
    );
    return step !== undefined && this.#rise(index + step) < 0.85 * this.#rise(index);
  }

  #codeAt(index: number): number {
    return this.scratch.raw.FPDFText_GetUnicode(this.textPage, index);
  }

  #origin(index: number): [x: number, y: number] {
    const { scratch } = this;
    const { raw, pointer } = scratch;
    const isThere = raw.FPDFText_GetCharOrigin(this.textPage, index, pointer, pointer + 8);
    return isThere ? [scratch.double(0), scratch.double(1)] : [Infinity, Infinity];
  }

  #advance(index: number): number {
    const [[x, y], [nextX, nextY]] = [this.#origin(index), this.#origin(index + 1)];
    return Math.hypot(nextX - x, nextY - y);
  }

  /** How far a glyph's ink reaches above its baseline, whichever way that runs. */
  #rise(index: number): number {
    const { scratch, textPage } = this;
    const { raw, pointer } = scratch;
    const [x, y] = this.#origin(index);
    raw.FPDFText_GetMatrix(textPage, index, pointer);
    const [, , upX, upY] = scratch.matrix();
    raw.FPDFText_GetCharBox(textPage, index, pointer, pointer + 8, pointer + 16, pointer + 24);
    if (Math.abs(upY) >= Math.abs(upX)) return Math.abs(scratch.double(upY > 0 ? 3 : 2) - y);
    return Math.abs(scratch.double(upX > 0 ? 1 : 0) - x);
  }
}
