import { SkillError } from '@agent-skills/contracts';
import type { OpenPdf } from '../document/pdf-service.js';
import { checkClaims, type CheckedClaims } from '../patent/check-claims.js';
import { chooseClaims } from '../patent/choose-claims.js';
import { readFrontPage, type FrontPage } from '../patent/front-page.js';
import type { PatentPage } from '../patent/patent-page.js';
import { symbolsExpectedIn } from '../patent/printed-ipc.js';
import { latinLanguageOf } from '../scan/latin-language.js';
import { pageStatsOf } from '../schemas/page-stats.js';
import type { ExtractClaimsOutput } from './output.js';
import { patentBlocks } from './patent-blocks.js';
import { PatentPages } from './patent-pages.js';
import { rereadIpc } from './reread-ipc.js';
import { searchScans } from './search-scans.js';

const CAREFUL_DPI = 300;
const MOST_SECOND_READINGS = 4;

export async function executeExtractClaims(pdf: OpenPdf): Promise<ExtractClaimsOutput> {
  const pages = await PatentPages.survey(pdf);
  const [first = 0] = pdf.pageNumbers;
  const frontPage = () =>
    readFrontPage(pages.all.map(({ front }) => front).filter(({ length }) => length > 0));
  const readFront = async () => {
    await pages.read(first);
    if (pages.problem) throw pages.problem;
    if (frontPage().continued) await pages.read(first + 1);
    return frontPage().isPatent;
  };
  // The search does not wait for the front page, so until that is read it assumes a patent.
  const current = () => chooseClaims(pages.withText, { ...frontPage(), isPatent: true });
  if (pdf.pageNumbers.some((pageNumber) => pages.isUnread(pageNumber))) {
    const isPatent = readFront();
    await Promise.all([
      isPatent,
      searchScans({ pages, current, isPatent, workers: pdf.session.config.workers }),
    ]);
  }

  const front = frontPage();
  const found = claimsOf(pages.withText, front);
  if (!found) throw notFound(pdf, pages, front);
  const [{ claims, mismatches }, ipc] = await Promise.all([
    pdf.session.input.ocr === 'never' ? found : secondReading(pages, front, found),
    rereadIpc(pdf, pages, front),
  ]);
  const { title, abstract, publicationNumber, ipcLines } = front;
  if (ipcLines.length > 0 && ipc.length < symbolsExpectedIn(ipcLines.map(({ text }) => text)))
    pdf.warnings.push('Some IPC symbols on the front page are unreadable, and are left out.');
  return {
    claims: claims.map(({ number, text, dependsOn, canceled, lines }) => ({
      number,
      text,
      dependsOn,
      canceled,
      blocks: patentBlocks(lines, 'claim'),
    })),
    ...(title && { title: title.text }),
    ...(abstract && { abstract: abstract.text }),
    ...(publicationNumber && { publicationNumber: publicationNumber.text }),
    ipc: [...ipc],
    language: languageOf(claims.map(({ text }) => text).join(' ')),
    ocrLayer: claims.some(({ lines }) =>
      lines.some(({ pageNumber }) => pages.hasOcrLayer(pageNumber)),
    ),
    frontPageBlocks: [
      ...patentBlocks(title?.lines ?? [], 'title'),
      ...patentBlocks(abstract?.lines ?? [], 'description'),
      ...patentBlocks(publicationNumber?.lines ?? [], 'other'),
      ...patentBlocks(ipcLines, 'other'),
    ],
    pageStats: pageStatsOf(pdf.pageCount, pages.all),
    warnings: [...pdf.warnings, ...mismatches.map(({ message }) => message)],
  };
}

function claimsOf(pages: readonly PatentPage[], front: FrontPage): CheckedClaims | undefined {
  const set = chooseClaims(pages, front);
  return set && checkClaims(set, front.claimCount);
}

/** Recognises the pictured pages that do not add up again, more finely, and keeps the better result. */
async function secondReading(
  pages: PatentPages,
  front: FrontPage,
  found: CheckedClaims,
): Promise<CheckedClaims> {
  const doubtful = [...new Set(found.mismatches.flatMap(({ pageNumbers }) => pageNumbers))]
    .filter((pageNumber) => pages.get(pageNumber)?.pictured)
    .slice(0, MOST_SECOND_READINGS);
  if (doubtful.length === 0) return found;
  const again = await Promise.all(
    doubtful.map((pageNumber) => pages.recognize(pageNumber, CAREFUL_DPI)),
  );
  let best = found;
  for (const page of again) {
    const candidate = claimsOf(
      pages.withText.map((known) => (known.pageNumber === page.pageNumber ? page : known)),
      front,
    );
    if (
      !candidate ||
      candidate.claims.length < best.claims.length - 1 ||
      candidate.mismatches.length >= best.mismatches.length
    )
      continue;
    best = candidate;
    pages.replace([page]);
  }
  return best;
}

function languageOf(text: string): string {
  if ((text.match(/\p{Script=Han}/gu)?.length ?? 0) > text.length / 5) return 'zh';
  return new Intl.Locale(latinLanguageOf(text) ?? 'en').language;
}

function notFound({ session }: OpenPdf, pages: PatentPages, { isPatent }: FrontPage): SkillError {
  const skipped = session.input.ocr === 'never' && pages.all.some(({ scanned }) => scanned);
  const where = session.input.pageRange ? 'These pages hold' : 'The PDF holds';
  const hint = skipped
    ? 'It has scanned pages, which ocr: "never" leaves unread.'
    : isPatent
      ? 'It may be only a part of the patent. If its text layer is poor, try ocr: "always".'
      : 'It does not look like a patent. pdf.extractText reads any PDF.';
  return new SkillError('CLAIMS_NOT_FOUND', `${where} no patent claims.`, { hint });
}
