import { join } from 'node:path';
import { localFile, type LocalFile } from '@agent-skills/contracts';
import type { Controls, Skills } from './open-skills.js';
import { fileNames, subclassOf, type Claim, type Report } from './report.js';
import { isSamePatent } from './same-patent.js';
import type { StepLog } from './step-log.js';
import { headline, summarize } from './summarize.js';

/** What every step of one review works with. */
interface Review {
  readonly skills: Skills;
  readonly log: StepLog;
  readonly context: Controls;
  readonly file: LocalFile;
}

/** What the patent is about, in its own words. */
interface Subject {
  readonly title?: string | undefined;
  readonly abstract?: string | undefined;
  readonly claims?: string | undefined;
}

const SIMILAR_PATENTS = 10;
// Within what the classifier, the search and a note accept.
const LONGEST_TITLE = 2_000;
const LONGEST_TEXT = 20_000;
const LONGEST_SUBJECT = 200;

export async function readPatent(review: Review, ocr: 'auto' | 'always') {
  const { skills, log, context, file } = review;
  const found = await log.run(
    'claims',
    skills.execute('pdf.extractClaims', { file, ocr }, context),
  );
  if (!found) return { front: {}, subject: await readOpening(review) };

  const { publicationNumber, title, abstract, language, pageStats, ipc } = found;
  const claims = found.claims.map((claim): Claim => ({
    ...claim,
    independent: claim.dependsOn.length === 0 && !claim.canceled,
    pages: [...new Set(claim.blocks.map(({ pageNumber }) => pageNumber + 1))],
  }));
  const subject: Subject = {
    title: title?.slice(0, LONGEST_TITLE),
    abstract: abstract?.slice(0, LONGEST_TEXT),
    claims: claims.find(({ canceled }) => !canceled)?.text.slice(0, LONGEST_TEXT),
  };
  return {
    front: { publicationNumber, title, abstract, language, pageStats },
    claims,
    ipc,
    subject,
  };
}

/** A readable PDF with no claims, such as a front page alone, can still be classified and searched for. */
async function readOpening({ skills, log, context, file }: Review): Promise<Subject | undefined> {
  if (log.codeOf('claims') !== 'CLAIMS_NOT_FOUND') return undefined;
  const input = { file, pageRange: [0, 0], format: 'text' } as const;
  const page = await log.run('text', skills.execute('pdf.extractText', input, context));
  const abstract = page?.text?.trim().slice(0, LONGEST_TEXT);
  if (!abstract) return undefined;
  log.warnings.push('With no claims, the review rests on the text of the first page alone.');
  return { abstract };
}

export async function classify({ skills, log, context }: Review, subject?: Subject) {
  if (!subject) {
    log.skip('classify', 'There is no text to classify.');
    return undefined;
  }
  return (await log.run('classify', skills.execute('ipc.classify', subject, context)))?.predictions;
}

export async function describeClasses({ skills, log, context }: Review, printed?: string[]) {
  if (!printed) return undefined;
  const labels = new Map<string, string | undefined>();
  await Promise.all(
    [...new Set(printed.map(subclassOf))].map(async (symbol) => {
      const call = skills.execute('ipc.describe', { symbol, limit: 1 }, context);
      const result = await call;
      if (!result.success && result.error.code === 'SYMBOL_NOT_FOUND')
        log.warnings.push(`Today's IPC has no subclass ${symbol}: it is retired, or was misread.`);
      else labels.set(symbol, (await log.run('describe', call))?.matches[0]?.label);
    }),
  );
  return printed.map((symbol) => ({ symbol, label: labels.get(subclassOf(symbol)) }));
}

export async function search(
  { skills, log, context }: Review,
  subject: Subject | undefined,
  { before, except }: { before: string | undefined; except: string | undefined },
) {
  if (!subject || !skills.hasIndex) {
    if (subject) log.skip('search', 'No index was given.', 'Name one with --index.');
    else log.skip('search', 'There is no text to search for.');
    return undefined;
  }
  const text = [subject.title, subject.abstract, subject.claims].join('\n');
  // The index may hold the patent itself, in several kinds.
  const input = { text, before, limit: 2 * SIMILAR_PATENTS };
  const found = await log.run('search', skills.execute('patent.searchSimilar', input, context));
  if (found?.undated)
    log.warnings.push(`Matching patents that were left out for having no date: ${found.undated}.`);
  return found?.patents.filter(({ id }) => !isSamePatent(id, except)).slice(0, SIMILAR_PATENTS);
}

export async function highlight(
  { skills, log, context, file }: Review,
  claims: readonly Claim[] | undefined,
  path: string,
) {
  const highlights = (claims ?? [])
    .filter(({ independent }) => independent)
    .map(({ number, blocks }) => ({ blocks, note: `Independent claim ${number}` }));
  if (highlights.length === 0) {
    log.skip('highlight', 'There is no independent claim to highlight.');
    return undefined;
  }
  const input = { file, highlights, output: { path } };
  return log.run('highlight', skills.execute('pdf.highlight', input, context));
}

export async function mail(
  { skills, log, context }: Review,
  report: Report,
  { to, out }: { to: readonly string[]; out: string },
) {
  const names = [fileNames.html, ...(report.highlighted ? [report.highlighted] : [])];
  const input = {
    to,
    subject: `Patent review: ${headline(report)}`.slice(0, LONGEST_SUBJECT),
    content: `${summarize(report).join('\n')}\n\nThe full report is attached.\n`,
    attachments: names.map((name) => ({ file: localFile(join(out, name)) })),
  };
  const sent = await log.run('mail', skills.execute('email.send', input, context));
  for (const { address, reason } of sent?.rejected ?? [])
    log.warnings.push(`The mail server refused ${address}: ${reason}`);
  return sent;
}
