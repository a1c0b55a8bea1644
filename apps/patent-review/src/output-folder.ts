import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError, writeWhole } from '@agent-skills/kit/files';
import { overviewPage, type Reviewed } from './html/overview-page.js';
import { reportPage } from './html/report-page.js';
import { fileNames, REPORT_FORMAT, type Report } from './report.js';
import { UsageError } from './usage-error.js';

export const OVERVIEW = 'index.html';
const REMEDY = 'Move it, or name another folder with --out.';

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) => {
    const { code } = thrown as NodeJS.ErrnoException;
    throw code === 'EEXIST'
      ? new UsageError(`${folder} is a file, and a folder is needed there.`)
      : explainFileError(thrown, folder);
  });
}

/** Removes an earlier review, so that none of it passes for the new one. It touches nothing else. */
export async function clearReview(folder: string, patent: string): Promise<void> {
  await makeFolder(folder);
  const present = Object.values(fileNames)
    .map((name) => join(folder, name))
    .filter(existsSync);
  const [first] = present;
  if (first === undefined) return;
  const earlier = await readIfOurs(first, join(folder, fileNames.json));
  const originals = await Promise.all(present.map((path) => realpath(path)));
  if (originals.includes(await realpath(patent)))
    throw new UsageError(
      `The review would replace ${patent} itself. Name another folder with --out.`,
    );
  const pdf = join(folder, fileNames.pdf);
  if (present.includes(pdf) && !earlier.includes(await sha256Of(pdf)))
    throw new UsageError(`${pdf} was changed since its review, and may hold notes. ${REMEDY}`);
  // report.json stays until it is replaced, as the mark that the folder is a review's.
  for (const name of [fileNames.pdf, fileNames.html]) await rm(join(folder, name), { force: true });
}

export async function sha256Of(path: string): Promise<string> {
  return createHash('sha256')
    .update(await readFile(path))
    .digest('hex');
}

export async function checkOverview(folder: string): Promise<void> {
  const path = join(folder, OVERVIEW);
  if (existsSync(path)) await readIfOurs(path, path);
}

export async function saveReport(folder: string, report: Report): Promise<void> {
  const json = `${JSON.stringify(report, undefined, 2)}\n`;
  await writeWhole(join(folder, fileNames.json), json, { overwrite: true });
  await writeWhole(join(folder, fileNames.html), await reportPage(report), { overwrite: true });
}

export async function saveOverview(folder: string, reviews: readonly Reviewed[]): Promise<void> {
  await writeWhole(join(folder, OVERVIEW), await overviewPage(reviews), { overwrite: true });
}

/** The content of `marked`, which must show that `path` is a review's. */
async function readIfOurs(path: string, marked: string): Promise<Buffer> {
  const content = await readFile(marked).catch(() => undefined);
  if (content?.includes(`"${REPORT_FORMAT}"`)) return content;
  throw new UsageError(`${path} exists, and is not from a review. ${REMEDY}`);
}
