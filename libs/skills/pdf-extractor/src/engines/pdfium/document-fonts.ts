import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { readFontDictionary } from './font-dictionary.js';
import { FontGlyphs } from './font-glyphs.js';
import { type Font, readFont } from './read-font.js';
import type { Scratch } from './read-memory.js';

export interface LoadedFont {
  readonly font: Font;
  readonly glyphs: FontGlyphs;
}

/** What is known of a document's fonts, by their handles. */
export class DocumentFonts {
  readonly #fonts = new Map<number, LoadedFont & { holder: number }>();

  constructor(
    private readonly pdfium: WrappedPdfiumModule,
    private readonly scratch: Scratch,
    private readonly document: number,
  ) {}

  get(handle: number): LoadedFont {
    let loaded = this.#fonts.get(handle);
    if (!loaded) {
      const { pdfium, scratch, document } = this;
      const font = readFont(scratch, handle);
      loaded = {
        font,
        glyphs: new FontGlyphs(scratch, handle, font.font, () =>
          readFontDictionary(pdfium, document, handle),
        ),
        // While some text uses the font, even an empty one on no page, its handle cannot become another's.
        holder: scratch.raw.FPDFPageObj_CreateTextObj(document, handle, 1),
      };
      this.#fonts.set(handle, loaded);
    }
    return loaded;
  }

  release(): void {
    for (const { holder } of this.#fonts.values()) this.scratch.raw.FPDFPageObj_Destroy(holder);
  }
}
