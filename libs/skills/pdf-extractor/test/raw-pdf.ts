import { PDFDocument, PDFName, PDFString } from 'pdf-lib';

const hex = (code) => code.toString(16).padStart(4, '0');

/**
 * Makes a page from a content stream. `/F` is Helvetica and `/B` its bold. `/U` and the vertical `/V` show glyphs one
 * em wide, where glyph n stands for `glyphs[n - 1]`.
 */
export async function rawPdf(
  content,
  { glyphs = [], fonts = {}, entries = {}, edit = () => undefined } = {},
) {
  const document = await PDFDocument.create();
  const { context } = document;
  const page = document.addPage([600, 800]);
  const units = (text) =>
    Array.from({ length: text.length }, (_, at) => hex(text.charCodeAt(at))).join('');
  const pairs = glyphs.map((text, index) => `<${hex(index + 1)}> <${units(text)}>`);
  const map = `begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(' ')} endbfchar endcmap`;
  const CIDSystemInfo = {
    Registry: PDFString.of('Adobe'),
    Ordering: PDFString.of('Identity'),
    Supplement: 0,
  };
  const composite = (Encoding) => ({
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: 'Sample',
    Encoding,
    ToUnicode: context.register(context.stream(map)),
    DescendantFonts: [
      { Type: 'Font', Subtype: 'CIDFontType2', BaseFont: 'Sample', CIDSystemInfo, DW: 1000 },
    ],
  });
  const simple = (BaseFont) => ({
    Type: 'Font',
    Subtype: 'Type1',
    BaseFont,
    Encoding: 'WinAnsiEncoding',
  });
  const Font = {
    F: simple('Helvetica'),
    B: simple('Helvetica-Bold'),
    U: composite('Identity-H'),
    V: composite('Identity-V'),
    ...fonts,
  };
  const refs = Object.entries(Font).map(([name, font]) => [
    name,
    context.register(context.obj(typeof font === 'function' ? font(context) : font)),
  ]);
  const all = {
    Resources: { Font: Object.fromEntries(refs) },
    Contents: context.register(context.stream(content)),
    ...entries,
  };
  for (const [key, value] of Object.entries(all))
    page.node.set(PDFName.of(key), key === 'Contents' ? value : context.obj(value));
  await edit(document, page);
  return document.save();
}

/** The operand that shows glyphs 1 to `count`. */
export const firstGlyphs = (count) =>
  `<${Array.from({ length: count }, (_, index) => hex(index + 1)).join('')}>`;
