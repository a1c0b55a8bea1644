import { degrees, PDFDocument } from 'pdf-lib';
import { dataOf, joinPdfs, textPdf } from '../../test/documents.js';
import { pdfExtractor } from '../index.js';
import { samplePatent, samplePatentText, simulateScan } from '../testing/index.js';

const pdf = pdfExtractor({ workers: 2 });
afterAll(() => pdf.close());

const { title, abstract, publicationNumber, ipc } = samplePatentText;
const dependencies = [[], [1], [1], [1, 2, 3], [4], [], [6]];

it('reads the sample patent exactly, without line numbers or the list in its description', async () => {
  const data = dataOf(await pdf.extractClaims.execute({ file: { bytes: await samplePatent() } }));
  expect(data).toMatchObject({
    title,
    abstract,
    publicationNumber,
    ipc,
    language: 'en',
    ocrLayer: false,
    warnings: [],
  });
  expect(data.claims.map(({ text }) => text)).toEqual(
    samplePatentText.claims.map((text) => text.replaceAll('\n', ' ')),
  );
  expect(data.claims.map(({ dependsOn }) => dependsOn)).toEqual(dependencies);
  expect(
    data.claims[4].blocks.map(({ type, pageNumber, bbox }) => [
      type,
      pageNumber,
      Math.round(bbox.x1),
    ]),
  ).toEqual([
    ['claim', 2, 82],
    ['claim', 2, 318],
  ]);
});

it('gives the same claims and boxes when the pages are shown on their side', async () => {
  const bytes = await samplePatent();
  const document = await PDFDocument.load(bytes);
  for (const page of document.getPages()) page.setRotation(degrees(90));
  const read = async (file) => dataOf(await pdf.extractClaims.execute({ file: { bytes: file } }));
  const outline = ({ title, claims }) => [
    title,
    claims.map(({ text, blocks }) => [text, blocks.map(({ bbox }) => Math.round(bbox.y1))]),
  ];
  expect(outline(await read(await document.save()))).toEqual(outline(await read(bytes)));
});

it('says where amended claims start', async () => {
  const claims = (part) => [`1. A lid comprising a ${part}.`, '2. The lid of claim 1, in tin.'];
  const file = {
    bytes: await textPdf([
      ['CLAIMS', ...claims('bolt')],
      ['AMENDED CLAIMS', ...claims('pin')],
    ]),
  };
  expect(dataOf(await pdf.extractClaims.execute({ file }))).toMatchObject({
    claims: [{ text: 'A lid comprising a bolt.' }, {}],
    warnings: [expect.stringContaining('pageRange [1, -1]')],
  });
  expect(dataOf(await pdf.extractClaims.execute({ file, pageRange: [1, -1] }))).toMatchObject({
    claims: [{ text: 'A lid comprising a pin.' }, {}],
    warnings: [],
  });
});

it("reads a design patent's claim on its front page", async () => {
  const edit = (document, font) =>
    [
      '(57) CLAIM',
      'The ornamental design for a lid, as shown.',
      'DESCRIPTION',
      'FIG. 1 is a view.',
    ].forEach((text, row) =>
      document.getPage(0).drawText(text, { x: 318, y: 685 - 15 * row, size: 10, font }),
    );
  const front = [
    '(12) United States Design Patent',
    '(54) LID',
    '(72) Inventor: A firm',
    '(21) Appl. No.: 1',
    '(22) Filed: Jan. 5, 2026',
    '(51) LOC (14) Cl. 07-02',
  ];
  const file = { bytes: await textPdf([front], { edit }) };
  expect(dataOf(await pdf.extractClaims.execute({ file }))).toMatchObject({
    title: 'LID',
    claims: [{ number: 1, text: 'The ornamental design for a lid, as shown.' }],
    warnings: [],
  });
});

it('recognises only the front page and the claims of a scan', async () => {
  const bytes = await joinPdfs(
    await samplePatent({ scanned: true }),
    await simulateScan(await textPdf([['FIG. 1']])),
  );
  const recognised = [];
  const onProgress = ({ message }) => message.startsWith('Recognised') && recognised.push(message);
  const data = dataOf(await pdf.extractClaims.execute({ file: { bytes } }, { onProgress }));
  expect(data).toMatchObject({
    title,
    publicationNumber,
    ipc,
    warnings: [],
    pageStats: { scannedPages: 4 },
  });
  expect(data.claims.map(({ dependsOn }) => dependsOn)).toEqual(dependencies);
  expect(recognised.sort()).toEqual(['Recognised page 1', 'Recognised page 3']);
}, 180_000);

/** A scan of the sample's claims under an OCR layer that says something else. */
async function withOcrLayer(lines) {
  const document = await PDFDocument.load(await samplePatent({ scanned: true }));
  document.removePage(0);
  document.removePage(0);
  const bytes = await document.save();
  const reloaded = await PDFDocument.load(bytes);
  lines.forEach((text, row) =>
    reloaded.getPage(0).drawText(text, { x: 72, y: 700 - 12 * row, size: 9, opacity: 0 }),
  );
  return reloaded.save();
}

it("says when the text is an earlier OCR's, and reads again if that does not add up", async () => {
  const start = ['What is claimed is:', '1. An electric kettle comprising a vesscl.'];
  const claimsUnder = async (last) =>
    dataOf(
      await pdf.extractClaims.execute({ file: { bytes: await withOcrLayer([...start, last]) } }),
    );
  expect(await claimsUnder('2. The kettle of claim 1.')).toMatchObject({
    ocrLayer: true,
    claims: { length: 2 },
  });
  expect(await claimsUnder('2. The kettle of claim 7.')).toMatchObject({
    ocrLayer: false,
    claims: { length: 7 },
    warnings: [],
  });
}, 180_000);

it('finds no claims in a document that is no patent', async () => {
  const bytes = await textPdf([
    ['Claims', '1. The insurer must be told within a week.', '2. The receipts must be kept.'],
  ]);
  expect((await pdf.extractClaims.execute({ file: { bytes } })).error.code).toBe(
    'CLAIMS_NOT_FOUND',
  );
});
