import {
  centerX,
  invert,
  multiply,
  toTurn,
  transformBox,
  uprightMatrix,
} from '../../page/geometry.js';
import { ASCENT, type Matrix, type Turn, type Word } from '../../page/model.js';
import { hasRightToLeft, isUnspaced } from '../../page/scripts.js';
import { type Font, readFont, UNKNOWN_FONT } from './read-font.js';
import type { Scratch } from './read-memory.js';
import { type Glyph, spellRightToLeft } from './read-right-to-left.js';
import { respell, toSuperscript } from './read-spelling.js';

/** The page as it is displayed. */
export interface View {
  width: number;
  height: number;
  rotation: Turn;
  fromPdf: Matrix;
}

/** The coordinates in which text with one turn runs from left to right. */
interface Frame {
  turn: Word['turn'];
  fromPdf: Matrix;
  toView: Matrix;
}

/** What all the characters of a text object share. */
interface Style {
  font: Font;
  size: number;
  color: number;
  frame: Frame;
  vertical: boolean;
}

/** A word that is still being read, in its style's frame. */
interface Draft {
  text: string;
  style: Style;
  start: number;
  end: number;
  baseline: number;
  firstIndex: number;
  plain: boolean;
  hasOverprint: boolean;
}

/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const SOFT_HYPHEN = 0xad;
const REPLACEMENT = 0xfffd;
const RENDER_FILL_AND_STROKE = 2;
const RENDER_INVISIBLE = 3;
/** The tangent of the steepest baseline that still counts as level, as on a skewed scan. */
const MAX_SKEW = 0.15;

const isSpace = (code: number): boolean =>
  code === 32 ||
  (code >= 9 && code <= 13) ||
  code === 0xa0 ||
  (code >= 0x2000 && code <= 0x200a) ||
  code === 0x3000;

const isRaised = (mark: Style, text: Style, rise: number): boolean =>
  mark.size < 0.87 * text.size && rise > 0.2 * text.size && text.font !== UNKNOWN_FONT;

export function readWords(
  scratch: Scratch,
  page: number,
  view: View,
): { words: Word[]; unmappedCharacters: number } {
  const textPage = scratch.raw.FPDFText_LoadPage(page);
  try {
    const reader = new WordReader(scratch, textPage, view);
    reader.read();
    return { words: reader.words, unmappedCharacters: reader.unmapped };
  } finally {
    scratch.raw.FPDFText_ClosePage(textPage);
  }
}

class WordReader {
  readonly words: Word[] = [];
  unmapped = 0;
  readonly #scratch: Scratch;
  readonly #textPage: number;
  readonly #view: View;
  readonly #fonts = new Map<number, Font>();
  readonly #frames = new Map<Word['turn'], Frame>();

  constructor(scratch: Scratch, textPage: number, view: View) {
    this.#scratch = scratch;
    this.#textPage = textPage;
    this.#view = view;
  }

  /** The hot loop: three calls for a character, and the rest only once for a word or a text object. */
  read(): void {
    const scratch = this.#scratch;
    const textPage = this.#textPage;
    const {
      FPDFText_GetUnicode,
      FPDFText_GetTextObject,
      FPDFText_GetLooseCharBox,
      FPDFText_IsGenerated,
    } = scratch.raw;
    const count = scratch.raw.FPDFText_CountChars(textPage);
    let draft: Draft | undefined;
    let style: Style | undefined;
    let object = 0;
    let spaceIndex = -1;
    let raised = false;
    // In ems: the space between the last two letters, and the space that the last three have in common.
    let lastGap = 0;
    let tracking = 0;

    for (let index = 0; index < count; index++) {
      let code = FPDFText_GetUnicode(textPage, index);
      // A glyph that its font does not name comes as its own number, which may be a control character's.
      if (
        isSpace(code) &&
        (code > 13 || scratch.raw.FPDFText_HasUnicodeMapError(textPage, index) !== 1)
      ) {
        if (spaceIndex < 0) spaceIndex = index;
        continue;
      }
      if (code === SOFT_HYPHEN && (!draft || spaceIndex >= 0)) continue;
      if (code === LINE_END_HYPHEN || code === SOFT_HYPHEN) code = 0x2d;
      if (code < 32 || code > 0x10ffff) {
        this.unmapped++;
        code = REPLACEMENT;
      }

      const owner = FPDFText_GetTextObject(textPage, index);
      const sameObject = owner === object;
      if (!sameObject || !style) style = this.#readStyle(owner, index, code);
      object = owner;

      FPDFText_GetLooseCharBox(textPage, index, scratch.pointer);
      const m = style.frame.fromPdf;
      const edge = m[0] * scratch.float(0) + m[2] * scratch.float(1) + m[4];
      const opposite = m[0] * scratch.float(2) + m[2] * scratch.float(3) + m[4];
      const start = Math.min(edge, opposite);
      const end = Math.max(edge, opposite);
      let character = code < 0x10000 ? String.fromCharCode(code) : String.fromCodePoint(code);

      let joins = false;
      if (!sameObject) raised = false;
      if (draft?.style.frame === style.frame) {
        const size = Math.max(style.size, draft.style.size);
        const gap = Math.max(start - draft.end, draft.start - end) / size;
        // PDFium also makes up spaces, around superscripts and kerned letters among others.
        if (spaceIndex < 0) {
          joins = gap < (sameObject ? 0.6 : 0.3);
          tracking = joins ? Math.min(gap, lastGap) : 0;
          lastGap = gap;
        } else {
          const isTight =
            gap < tracking + 0.04
              ? tracking > 0.04 || !sameObject
              : !sameObject && gap < (code < 0x41 ? 0.14 : 0.07);
          joins = isTight && gap > -0.2 && FPDFText_IsGenerated(textPage, spaceIndex) === 1;
        }
        if (joins && !sameObject && style.frame.turn !== 'slanted')
          joins = this.#sharesLine(draft, style, index);
      }
      spaceIndex = -1;

      if (draft && joins) {
        // Written as plain digits, a note's mark would change the figure that it follows.
        if (!sameObject && style.size !== draft.style.size) {
          const rise = draft.baseline - this.#baseline(index, style);
          raised = character !== '(' && isRaised(style, draft.style, rise);
          if (isRaised(draft.style, style, -rise)) draft.text = toSuperscript(draft.text);
        }
        if (raised) character = toSuperscript(character);
        if (end < draft.end + 0.15 * style.size) draft.hasOverprint = true;
        draft.text += character;
        if (start < draft.start) draft.start = start;
        if (end > draft.end) draft.end = end;
        if (code > 0x7e) draft.plain = false;
        // After a raised mark or a bullet, the word takes the style of its letters.
        if (!sameObject && draft.text.length <= 3 && style.size >= draft.style.size) {
          draft.style = style;
          draft.baseline = this.#baseline(index, style);
        }
      } else {
        if (draft) this.#finish(draft, index);
        raised = false;
        const baseline = this.#baseline(index, style);
        draft = {
          text: character,
          style,
          start,
          end,
          baseline,
          firstIndex: index,
          plain: code <= 0x7e,
          hasOverprint: false,
        };
      }
    }
    if (draft) this.#finish(draft, count);
  }

  /** True for a superscript or subscript too, but not for what follows a drop cap. */
  #sharesLine(draft: Draft, style: Style, index: number): boolean {
    const larger = Math.max(style.size, draft.style.size);
    const smaller = Math.min(style.size, draft.style.size);
    return (
      larger < 2.2 * smaller &&
      Math.abs(this.#baseline(index, style) - draft.baseline) < 0.6 * larger
    );
  }

  #baseline(index: number, { frame, vertical, size }: Style): number {
    const scratch = this.#scratch;
    const m = frame.fromPdf;
    if (vertical) {
      scratch.raw.FPDFText_GetLooseCharBox(this.#textPage, index, scratch.pointer);
      const { top, bottom } = transformBox(scratch.box(), m);
      return (top + bottom) / 2 + (ASCENT - 0.5) * size;
    }
    scratch.raw.FPDFText_GetCharOrigin(this.#textPage, index, scratch.pointer, scratch.pointer + 8);
    return m[1] * scratch.double(0) + m[3] * scratch.double(1) + m[5];
  }

  #finish(draft: Draft, nextIndex: number): void {
    const { font, size, color, frame } = draft.style;
    const text = draft.plain
      ? draft.text
      : respell(this.#inLogicalOrder(draft, nextIndex), draft.hasOverprint);
    if (!text) return;
    if (this.#scratch.raw.FPDFText_HasUnicodeMapError(this.#textPage, draft.firstIndex) === 1) {
      this.unmapped += text.length;
    }
    let top = draft.baseline - ASCENT * size;
    let bottom = top + size;
    if (frame.turn === 'slanted') {
      const last = this.#baseline(
        Math.min(nextIndex, draft.firstIndex + draft.text.length) - 1,
        draft.style,
      );
      top = Math.min(top, last - size);
      bottom = Math.max(bottom, last + size);
    }
    const upright = { left: draft.start, top, right: draft.end, bottom };
    const box = frame.turn === 0 ? upright : transformBox(upright, frame.toView);
    this.words.push({
      left: box.left,
      top: box.top,
      right: box.right,
      bottom: box.bottom,
      text,
      size,
      font: font.font,
      bold: font.bold,
      italic: font.italic,
      monospace: font.monospace,
      color,
      turn: frame.turn,
      confidence: 1,
    });
  }

  #inLogicalOrder({ text, style, firstIndex }: Draft, nextIndex: number): string {
    if (!hasRightToLeft(text)) return text;
    const { raw, pointer } = this.#scratch;
    const glyphs: Glyph[] = [];
    for (let index = firstIndex; index < nextIndex; index++) {
      const code = raw.FPDFText_GetUnicode(this.#textPage, index);
      if (code <= 32 || code > 0x10ffff) continue;
      raw.FPDFText_GetLooseCharBox(this.#textPage, index, pointer);
      glyphs.push({
        text: String.fromCodePoint(code),
        x: centerX(transformBox(this.#scratch.box(), style.frame.fromPdf)),
      });
    }
    return spellRightToLeft(glyphs);
  }

  #readStyle(object: number, index: number, code: number): Style {
    const scratch = this.#scratch;
    const { raw, pointer } = scratch;
    const fontSize = raw.FPDFText_GetFontSize(this.#textPage, index);
    raw.FPDFText_GetMatrix(this.#textPage, index, pointer);
    const x = scratch.float(0) * Math.sign(fontSize || 1);
    const y = scratch.float(1) * Math.sign(fontSize || 1);
    const area = scratch.float(0) * scratch.float(3) - scratch.float(1) * scratch.float(2);
    let size = Math.abs((fontSize * area) / (Math.sqrt(x * x + y * y) || 1));

    const level = Math.abs(x) >= Math.abs(y);
    const slanted =
      Math.min(Math.abs(x), Math.abs(y)) > MAX_SKEW * Math.max(Math.abs(x), Math.abs(y));
    const vertical = level && isUnspaced(code) && this.#runsDownward(object, index);
    const quarters = level ? (x >= 0 ? 0 : 2) : y < 0 ? 1 : 3;
    const frame = this.#frame(
      slanted ? 'slanted' : toTurn(quarters + this.#view.rotation + Number(vertical)),
    );

    const font = this.#readFont(object);
    if (size < 2 || font.font === 'unnamed') {
      // A Type 3 font has a scale of its own, which only shows in its glyphs.
      raw.FPDFText_GetLooseCharBox(this.#textPage, index, pointer);
      const { top, bottom } = transformBox(scratch.box(), frame.fromPdf);
      if (bottom - top > 3 * size) size = bottom - top;
    }
    const color = scratch.color(raw.FPDFPageObj_GetFillColor, object) ?? 0;
    return { font, size: Math.max(size, 0.1), color, frame, vertical };
  }

  #readFont(object: number): Font {
    const { raw } = this.#scratch;
    const mode = raw.FPDFTextObj_GetTextRenderMode(object);
    if (mode === RENDER_INVISIBLE) return UNKNOWN_FONT;
    const handle = raw.FPDFTextObj_GetFont(object);
    let font = this.#fonts.get(handle);
    if (!font) this.#fonts.set(handle, (font = readFont(this.#scratch, handle)));
    return mode === RENDER_FILL_AND_STROKE ? { ...font, bold: true } : font;
  }

  #runsDownward(object: number, index: number): boolean {
    const scratch = this.#scratch;
    const { raw, pointer } = scratch;
    if (raw.FPDFText_GetTextObject(this.#textPage, index + 1) !== object) return false;
    raw.FPDFText_GetCharOrigin(this.#textPage, index, pointer, pointer + 8);
    raw.FPDFText_GetCharOrigin(this.#textPage, index + 1, pointer + 16, pointer + 24);
    return (
      Math.abs(scratch.double(3) - scratch.double(1)) >
      Math.abs(scratch.double(2) - scratch.double(0))
    );
  }

  #frame(turn: Word['turn']): Frame {
    let frame = this.#frames.get(turn);
    if (!frame) {
      const upright = uprightMatrix(
        turn === 'slanted' ? 0 : turn,
        this.#view.width,
        this.#view.height,
      );
      frame = { turn, fromPdf: multiply(this.#view.fromPdf, upright), toView: invert(upright) };
      this.#frames.set(turn, frame);
    }
    return frame;
  }
}
