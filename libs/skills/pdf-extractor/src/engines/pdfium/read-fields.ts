import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { heightOf, transformBox, union, widthOf } from '../../page/geometry.js';
import type { Box, Word } from '../../page/model.js';
import { UNKNOWN_FONT } from './read-font.js';
import type { Scratch } from './read-memory.js';
import type { View } from './read-style.js';

const ANNOTATION_FREE_TEXT = 3;
const ANNOTATION_WIDGET = 20;
const HIDDEN_OR_NOT_VIEWED = (1 << 1) | (1 << 5);
const FIELD_CHECK_BOX = 2;
const FIELD_RADIO_BUTTON = 3;
const FIELD_COMBO_BOX = 4;
const FIELD_LIST_BOX = 5;
const FIELD_TEXT = 6;
const PASSWORD = 1 << 13;
const USUAL_SIZE = 10;

/** Loads a document's form for `readPage`. Close it after the pages and before the document. */
export function openForm(
  pdfium: WrappedPdfiumModule,
  document: number,
): { handle: number; close(): void } {
  if (pdfium.FPDF_GetFormType(document) === 0) return { handle: 0, close: () => undefined };
  const info = pdfium.PDFiumExt_OpenFormFillInfo();
  const handle = pdfium.PDFiumExt_InitFormFillEnvironment(document, info);
  return {
    handle,
    close() {
      pdfium.PDFiumExt_ExitFormFillEnvironment(handle);
      pdfium.PDFiumExt_CloseFormFillInfo(info);
    },
  };
}

/** What people have entered in form fields or typed onto the page, which is no part of the page's own text. */
export function readFields(scratch: Scratch, page: number, form: number, view: View): Word[][] {
  const { raw } = scratch;
  const entries: Word[][] = [];
  const count = raw.FPDFPage_GetAnnotCount(page);
  for (let index = 0; index < count; index++) {
    const annotation = raw.FPDFPage_GetAnnot(page, index);
    const text = readEntry(scratch, annotation, form).trim();
    if (text && !(raw.FPDFAnnot_GetFlags(annotation) & HIDDEN_OR_NOT_VIEWED)) {
      raw.FPDFAnnot_GetRect(annotation, scratch.pointer);
      entries.push(setInBox(text, transformBox(scratch.box(), view.fromPdf)));
    }
    raw.FPDFPage_CloseAnnot(annotation);
  }
  return entries;
}

/** Puts each entry right behind the nearest word, its label, as if it had been written there. */
export function withEntries(words: Word[], entries: readonly Word[][]): Word[] {
  if (entries.length === 0 || words.length === 0) return words.concat(entries.flat());
  const behind = new Map<Word, Word[]>();
  for (const entry of entries) {
    const box = union(entry);
    const distanceTo = (word: Word) =>
      Math.abs(word.right - box.left) + 20 * Math.abs(word.bottom - box.bottom);
    const label = words.reduce((best, word) => (distanceTo(word) < distanceTo(best) ? word : best));
    behind.set(label, (behind.get(label) ?? []).concat(entry));
  }
  return words.flatMap((word) => [word, ...(behind.get(word) ?? [])]);
}

function readEntry(scratch: Scratch, annotation: number, form: number): string {
  const { raw } = scratch;
  const subtype = raw.FPDFAnnot_GetSubtype(annotation);
  const entry = (key: string) =>
    scratch.string('utf16le', (buffer, bytes) =>
      raw.FPDFAnnot_GetStringValue(annotation, scratch.key(key), buffer, bytes),
    );
  if (subtype === ANNOTATION_FREE_TEXT) return entry('Contents');
  if (subtype !== ANNOTATION_WIDGET || !form) return '';

  const value = () =>
    scratch.string('utf16le', (buffer, bytes) =>
      raw.FPDFAnnot_GetFormFieldValue(form, annotation, buffer, bytes),
    );
  switch (raw.FPDFAnnot_GetFormFieldType(form, annotation)) {
    case FIELD_CHECK_BOX:
    case FIELD_RADIO_BUTTON:
      // The state that is shown. FPDFAnnot_IsChecked answers only for pages that are open for editing.
      return ['', 'Off'].includes(entry('AS')) ? '☐' : '☒';
    case FIELD_COMBO_BOX:
    case FIELD_LIST_BOX:
      return readChoices(scratch, annotation, form) || value();
    case FIELD_TEXT:
      return raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & PASSWORD ? '' : value();
    default:
      return '';
  }
}

/** The labels that are shown, where the field's value may be a code. */
function readChoices(scratch: Scratch, annotation: number, form: number): string {
  const { raw } = scratch;
  return Array.from({ length: raw.FPDFAnnot_GetOptionCount(form, annotation) }, (_, index) => index)
    .filter((index) => raw.FPDFAnnot_IsOptionSelected(form, annotation, index))
    .map((index) =>
      scratch.string('utf16le', (buffer, bytes) =>
        raw.FPDFAnnot_GetOptionLabel(form, annotation, index, buffer, bytes),
      ),
    )
    .join(', ');
}

/** Sets a value on one line of its field. The words' places within the field are estimates. */
function setInBox(text: string, box: Box): Word[] {
  const size = Math.max(1, Math.min(USUAL_SIZE, heightOf(box)));
  const top = box.top + (heightOf(box) > 3 * size ? 2 : (heightOf(box) - size) / 2);
  const advance = Math.min(size / 2, widthOf(box) / text.length);
  return Array.from(text.replace(/\s+/g, ' ').matchAll(/\S+/g), ({ 0: word, index }) => ({
    left: box.left + index * advance,
    top,
    right: box.left + (index + word.length) * advance,
    bottom: top + size,
    text: word,
    size,
    ...UNKNOWN_FONT,
    color: 0,
    turn: 0,
    confidence: 1,
  }));
}
