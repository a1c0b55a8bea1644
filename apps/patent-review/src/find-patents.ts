import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '@agent-skills/kit/files';
import { OVERVIEW } from './output-folder.js';
import { UsageError } from './usage-error.js';

export interface PatentFile {
  readonly path: string;
  /** Where its review goes under `--out`. It is empty for a PDF that was named alone. */
  readonly folder: string;
}

export async function findPatents(source: string): Promise<PatentFile[]> {
  const explain = (thrown: unknown) => {
    throw explainFileError(thrown, source);
  };
  if (!(await stat(source).catch(explain)).isDirectory()) return [{ path: source, folder: '' }];

  const names = (await readdir(source, { withFileTypes: true }).catch(explain))
    // Hidden files include the "._name.pdf" that macOS leaves on other disks.
    .filter((entry) => !entry.isDirectory() && /^[^.].*\.pdf$/is.test(entry.name))
    .map(({ name }) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  if (names.length === 0)
    throw new UsageError(`${source} holds no PDF. Subfolders are not searched.`);

  const taken = new Set([OVERVIEW]);
  return names.map((name) => {
    const stem = name.slice(0, -'.pdf'.length);
    let folder = stem;
    for (let copy = 2; taken.has(folder.toLowerCase()); copy++) folder = `${stem}-${copy}`;
    taken.add(folder.toLowerCase());
    return { path: join(source, name), folder };
  });
}
