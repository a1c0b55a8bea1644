import type { Word } from '../../page/model.js';
import type { Scratch } from './read-memory.js';

export type Font = Pick<Word, 'font' | 'bold' | 'italic' | 'monospace'>;

/** The font of recognised text, which says nothing about the print that it lies on. */
export const UNKNOWN_FONT: Font = { font: '', bold: false, italic: false, monospace: false };

// Font descriptor flags, ISO 32000-1 table 123.
const ITALIC = 1 << 6;
const FORCE_BOLD = 1 << 18;

const BOLD_NAME =
  /bold|black|heavy|demi|[-,.]Bd|\.B$|-Medi(Ital)?$|^(CM|SF|EC)\w*BX|^CMB\d|Lin(Libertine|Biolinum)[TO]B|SimHei/i;
const LIGHT_NAME = /regular|roman|light|book|normal/i;
const ITALIC_NAME = /ital|oblique|[-,](Bold|Semibold)?It$|\.I$|^(CM|SF)(BX)?TI/i;
const MONOSPACE_NAME =
  /courier|mono(?!type)|consol|menlo|typewriter|lettergothic|^(CM|SF)TT|NimbusMon/i;

export function readFont(scratch: Scratch, handle: number): Font {
  const { raw } = scratch;
  const name = scratch
    .string('utf8', (buffer, bytes) => raw.FPDFFont_GetBaseFontName(handle, buffer, bytes))
    .replace(/^[A-Z]{6}\+/, '');
  const flags = Math.max(0, raw.FPDFFont_GetFlags(handle));
  // PDFium derives the weight from the stem width, which many writers make up, so a telling name wins.
  const heavy = (flags & FORCE_BOLD) !== 0 || raw.FPDFFont_GetWeight(handle) >= 600;
  return {
    font: name || 'unnamed',
    bold: BOLD_NAME.test(name) || (heavy && !LIGHT_NAME.test(name)),
    italic: ITALIC_NAME.test(name) || (flags & ITALIC) !== 0,
    monospace: MONOSPACE_NAME.test(name),
  };
}
