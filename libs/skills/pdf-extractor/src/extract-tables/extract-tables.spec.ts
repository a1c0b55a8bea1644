import { grayscale } from 'pdf-lib';
import { dataOf, textPdf } from '../../test/documents.js';
import { pdfExtractor } from '../index.js';
import { simulateScan } from '../testing/index.js';

const pdf = pdfExtractor({ workers: 1 });
afterAll(() => pdf.close());

const rows = [
  ['Region', 'Sales', 'Staff'],
  ['North', '120', '14'],
  ['South', '95', '27'],
];
const tables = async (bytes, input = {}) =>
  dataOf(await pdf.extractTables.execute({ file: { bytes }, ...input }));

function drawTables(document, font) {
  for (const page of document.getPages().slice(1)) {
    rows.forEach((cells, row) =>
      cells.forEach((text, column) => {
        const [x, y] = [72 + 100 * column, 600 - 24 * row];
        page.drawRectangle({ x, y, width: 100, height: 24, borderWidth: 1, opacity: 0 });
        page.drawText(text, { x: x + 8, y: y + 8, size: 12, font });
      }),
    );
  }
}

it('gives tables page by page up to the limit, and always the first', async () => {
  const bytes = await textPdf([['A cover.'], [], []], { edit: drawTables });
  expect(await tables(bytes)).toMatchObject({
    kind: 'tables',
    tables: [
      { pageNumber: 1, rows },
      { pageNumber: 2, rows },
    ],
    truncated: false,
  });
  expect(await tables(bytes, { maxCharacters: 5 })).toMatchObject({
    tables: [{ pageNumber: 1 }],
    truncated: true,
    nextPage: 2,
  });
});

it('finds a ruled table in a scan', async () => {
  const bytes = await simulateScan(await textPdf([[], []], { edit: drawTables }));
  expect(await tables(bytes, { pageRange: [1, 1] })).toMatchObject({
    kind: 'tables',
    tables: [{ rows }],
  });
  expect(await tables(bytes, { ocr: 'never' })).toMatchObject({
    kind: 'empty',
    reason: 'scanned_image_only',
  });
});

it.each([
  ['black on grey', 0.55, 0],
  ['white on dark', 0.2, 1],
])('keeps a row of a scan that is %s', async (_, ground, ink) => {
  const edit = (document, font) => {
    drawTables(document, font);
    const page = document.getPage(1);
    page.drawRectangle({ x: 72, y: 600, width: 300, height: 24, color: grayscale(ground) });
    rows[0].forEach((text, column) =>
      page.drawText(text, { x: 80 + 100 * column, y: 608, size: 12, font, color: grayscale(ink) }),
    );
  };
  const bytes = await simulateScan(await textPdf([[], []], { edit, crop: [50, 530, 350, 120] }));
  const { text } = dataOf(await pdf.extractText.execute({ file: { bytes }, format: 'text' }));
  expect(text.split(/\s+/)).toEqual(rows.flat());
});

it('gives the text when there is no table, and says so when there is nothing', async () => {
  expect(await tables(await textPdf([['Only prose.']]))).toMatchObject({
    kind: 'text',
    text: 'Only prose.',
  });
  expect(await tables(await textPdf([[]]))).toMatchObject({ kind: 'empty', reason: 'no_content' });
});
