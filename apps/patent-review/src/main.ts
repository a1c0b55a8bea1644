import { basename, join } from 'node:path';
import { isSkillError, type Progress } from '@agent-skills/contracts';
import { findPatents } from './find-patents.js';
import type { Reviewed } from './html/overview-page.js';
import { openSkills } from './open-skills.js';
import { readOptions, USAGE, type Options } from './options.js';
import { checkOverview, makeFolder, OVERVIEW, saveOverview } from './output-folder.js';
import { fileNames, hasFailed } from './report.js';
import { reviewPatent } from './review-patent.js';
import { summarize } from './summarize.js';
import { UsageError } from './usage-error.js';
import { oneLine } from './wording.js';

try {
  const options = readOptions(process.argv.slice(2));
  if (options) process.exitCode = (await reviewAll(options)) ? 0 : 1;
  else console.log(USAGE);
} catch (thrown) {
  if (isSkillError(thrown)) console.error([thrown.message, thrown.hint].join('\n').trim());
  else if (thrown instanceof UsageError) console.error(thrown.message);
  else throw thrown;
  process.exitCode = 2;
}

/** Whether every step of every review worked. */
async function reviewAll(options: Options): Promise<boolean> {
  const patents = await findPatents(options.source);
  const isFolder = patents.some(({ folder }) => folder !== '');
  if (isFolder) await checkOverview(options.out);
  await makeFolder(options.out);
  const skills = await openSkills(options);

  // Ctrl-C ends the running steps, and what is done by then is still written.
  const interrupt = new AbortController();
  const { signal } = interrupt;
  process.once('SIGINT', () => interrupt.abort());

  const reviews: Reviewed[] = [];
  try {
    for (const [index, { path, folder }] of patents.entries()) {
      if (signal.aborted) break;
      if (isFolder) console.error(`[${index + 1}/${patents.length}] ${oneLine(basename(path))}`);
      const report = await reviewPatent(skills, path, {
        ...options,
        out: join(options.out, folder),
        context: { signal, onProgress: showProgress },
      }).finally(() => showProgress());
      console.log(`${summarize(report).join('\n')}\n`);
      reviews.push({ folder, report });
    }
  } finally {
    await skills.close();
    if (isFolder && reviews.length > 0) await saveOverview(options.out, reviews);
  }
  console.log(`Open ${join(options.out, isFolder ? OVERVIEW : fileNames.html)}`);
  return !signal.aborted && !reviews.some(({ report }) => hasFailed(report));
}

/** One line that is rewritten, on a terminal. With no argument it is cleared. */
function showProgress(progress?: Progress): void {
  if (!process.stderr.isTTY) return;
  const count = [progress?.completed, progress?.total].filter(Boolean).join('/');
  process.stderr.write(`\r\x1b[K${oneLine(`${progress?.message ?? ''} ${count}`)}`);
}
