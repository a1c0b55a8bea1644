import { randomBytes } from 'node:crypto';
import { samplePatentText } from '@agent-skills/skill-pdf-extractor/testing';
import { PDFDocument, StandardFonts } from 'pdf-lib';

interface Options {
  readonly pages: number;
  /** Lines in each of the two columns. */
  readonly rows?: number;
  /** The bytes of a picture that does not compress, on each page. */
  readonly pictureBytes?: number;
}

const LINES = [
  ...samplePatentText.description.filter(({ length }) => length > 80),
  ...samplePatentText.claims,
].flatMap((paragraph) =>
  (paragraph.replaceAll('\n', ' ').match(/\S.{0,54}(?= |$)/g) ?? []).map((text, row) => ({
    text,
    indent: row === 0 ? 10 : 0,
  })),
);

/** Pages of prose in two columns of 10-point Times, and their text in reading order. */
export async function twoColumns({
  pages,
  rows = 52,
  pictureBytes = 0,
}: Options): Promise<{ bytes: Uint8Array; text: string }> {
  const document = await PDFDocument.create();
  const { context } = document;
  const font = await document.embedFont(StandardFonts.TimesRoman);
  const texts: string[] = [];
  for (let pageNumber = 0; pageNumber < pages; pageNumber++) {
    const page = document.addPage([612, 792]);
    const name = page.node.newFontDictionary('Text', font.ref).asString();
    const operators = Array.from({ length: 2 * rows }, (_, index) => {
      const { text = '', indent = 0 } = LINES[texts.length % LINES.length] ?? {};
      texts.push(text);
      const [x, y] = [(index < rows ? 54 : 314) + indent, 720 - 12 * (index % rows)];
      return `BT ${name} 10 Tf ${x} ${y} Td (${text}) Tj ET`;
    });
    if (pictureBytes > 0) {
      const picture = context.stream(randomBytes(pictureBytes), {
        Subtype: 'Image',
        Width: 400,
        Height: pictureBytes / 400,
        ColorSpace: 'DeviceGray',
        BitsPerComponent: 8,
      });
      operators.push(
        `q 80 0 0 40 54 40 cm ${page.node.newXObject('Picture', context.register(picture)).asString()} Do Q`,
      );
    }
    page.node.addContentStream(context.register(context.flateStream(operators.join('\n'))));
  }
  return { bytes: await document.save({ objectsPerTick: Infinity }), text: texts.join('\n') };
}
