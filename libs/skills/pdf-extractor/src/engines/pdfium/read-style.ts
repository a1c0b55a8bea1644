import {
  heightOf,
  invert,
  multiply,
  toTurn,
  transformBox,
  uprightMatrix,
} from '../../page/geometry.js';
import { ASCENT, type Box, type Matrix, type Turn, type Word } from '../../page/model.js';
import { isUnspaced } from '../../page/scripts.js';
import type { DocumentFonts } from './document-fonts.js';
import type { FontGlyphs } from './font-glyphs.js';
import { type Font, UNKNOWN_FONT } from './read-font.js';
import type { Scratch } from './read-memory.js';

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
export interface Style {
  font: Font;
  glyphs: FontGlyphs;
  size: number;
  /** The width of an em, which is not its size in stretched type. */
  em: number;
  color: number;
  frame: Frame;
  vertical: boolean;
}

const RENDER_FILL_AND_STROKE = 2;
const RENDER_INVISIBLE = 3;
/** The tangent of the steepest baseline that still counts as level, as on a skewed scan. */
const MAX_SKEW = 0.15;

function asRendered(font: Font, mode: number): Font {
  if (mode === RENDER_INVISIBLE) return UNKNOWN_FONT;
  return mode === RENDER_FILL_AND_STROKE ? { ...font, bold: true } : font;
}

/** Reads how, and in which direction, the characters of a text page are set. */
export class StyleReader {
  readonly #scratch: Scratch;
  readonly #textPage: number;
  readonly #view: View;
  readonly #fonts: DocumentFonts;
  readonly #frames = new Map<Word['turn'], Frame>();

  constructor(scratch: Scratch, fonts: DocumentFonts, textPage: number, view: View) {
    this.#fonts = fonts;
    this.#scratch = scratch;
    this.#textPage = textPage;
    this.#view = view;
  }

  /** The style of a text object, whose first character is `code` at `index`. */
  read(object: number, index: number, code: number): Style {
    const scratch = this.#scratch;
    const { raw, pointer } = scratch;
    const fontSize = raw.FPDFText_GetFontSize(this.#textPage, index);
    raw.FPDFText_GetMatrix(this.#textPage, index, pointer);
    const x = scratch.float(0) * Math.sign(fontSize || 1);
    const y = scratch.float(1) * Math.sign(fontSize || 1);
    const area = scratch.float(0) * scratch.float(3) - scratch.float(1) * scratch.float(2);
    const stretch = Math.sqrt(x * x + y * y) || 1;
    let size = Math.abs((fontSize * area) / stretch);

    const level = Math.abs(x) >= Math.abs(y);
    const slanted =
      Math.min(Math.abs(x), Math.abs(y)) > MAX_SKEW * Math.max(Math.abs(x), Math.abs(y));
    const vertical = level && isUnspaced(code) && this.#runsDownward(object, index);
    const quarters = level ? (x >= 0 ? 0 : 2) : y < 0 ? 1 : 3;
    const frame = this.#frame(
      slanted ? 'slanted' : toTurn(quarters + this.#view.rotation + Number(vertical)),
    );

    const { font: declared, glyphs } = this.#fonts.get(raw.FPDFTextObj_GetFont(object));
    const font = asRendered(declared, raw.FPDFTextObj_GetTextRenderMode(object));
    if (size < 2 || font.font === 'unnamed') {
      // A Type 3 font has a scale of its own, which only shows in its glyphs.
      const height = heightOf(this.glyphBox(index, frame));
      if (height > 3 * size) size = height;
    }
    const color = scratch.color(raw.FPDFPageObj_GetFillColor, object) ?? 0;
    const em = Math.abs(fontSize) * stretch;
    return { font, glyphs, size: Math.max(size, 0.1), em, color, frame, vertical };
  }

  glyphBox(index: number, frame: Frame): Box {
    this.#scratch.raw.FPDFText_GetLooseCharBox(this.#textPage, index, this.#scratch.pointer);
    return transformBox(this.#scratch.box(), frame.fromPdf);
  }

  baseline(index: number, { frame, vertical, size }: Style): number {
    if (vertical) {
      const { top, bottom } = this.glyphBox(index, frame);
      return (top + bottom) / 2 + (ASCENT - 0.5) * size;
    }
    const scratch = this.#scratch;
    const m = frame.fromPdf;
    scratch.raw.FPDFText_GetCharOrigin(this.#textPage, index, scratch.pointer, scratch.pointer + 8);
    return m[1] * scratch.double(0) + m[3] * scratch.double(1) + m[5];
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
