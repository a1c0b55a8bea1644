import { grayscale, PDFDocument, StandardFonts } from 'pdf-lib';

const ROWS = [
  ['Region', 'Last year', 'This year'],
  ['North', '100', '120'],
  ['South', '250', '310'],
  ['West', '150', '170'],
];
const [LEFT, TOP, CELL_WIDTH, CELL_HEIGHT] = [72, 620, 120, 24];

/** A made-up report of two pages, with headings and a ruled table. */
export async function salesReport(): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  document.setTitle('Annual report');
  const font = await document.embedFont(StandardFonts.Helvetica);
  const bold = await document.embedFont(StandardFonts.HelveticaBold);
  const addPage = (heading: string, size: number, text: string) => {
    const page = document.addPage([612, 792]);
    page.drawText(heading, { x: LEFT, y: 700, font: bold, size });
    page.drawText(text, { x: LEFT, y: 668, font, size: 11, lineHeight: 15, maxWidth: 440 });
    return page;
  };

  const first = addPage(
    'Annual report',
    24,
    'Sales rose by a fifth. Every region grew, and the south grew most. The table gives the orders of each region, in thousands.',
  );
  for (const [row, cells] of ROWS.entries())
    for (const [column, text] of cells.entries()) {
      const [x, y] = [LEFT + column * CELL_WIDTH, TOP - (row + 1) * CELL_HEIGHT];
      first.drawRectangle({
        x,
        y,
        width: CELL_WIDTH,
        height: CELL_HEIGHT,
        borderWidth: 0.5,
        borderColor: grayscale(0),
      });
      first.drawText(text, { x: x + 8, y: y + 8, font: row === 0 ? bold : font, size: 11 });
    }
  addPage(
    'Outlook',
    16,
    'A second warehouse opens in spring, and should halve the time that an order takes to reach the west.',
  );
  return document.save();
}
