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

it('finds no claims in a document that is no patent', async () => {
  const bytes = await textPdf([
    ['Claims', '1. The insurer must be told within a week.', '2. The receipts must be kept.'],
  ]);
  expect((await pdf.extractClaims.execute({ file: { bytes } })).error.code).toBe(
    'CLAIMS_NOT_FOUND',
  );
});
