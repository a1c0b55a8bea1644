import { randomUUID } from 'node:crypto';
import { link, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explainFileError } from './file-errors.js';

export type FileContent = string | Uint8Array | AsyncIterable<Uint8Array | string>;

export interface WriteOptions {
  readonly overwrite?: boolean;
  readonly signal?: AbortSignal;
  /** Runs when the content is safely on disk, just before the file appears. */
  readonly commit?: () => void;
}

/** Writes a file whole or not at all, and returns its size. The path is not checked against roots. */
export async function writeWhole(
  path: string,
  content: FileContent,
  { overwrite, signal, commit }: WriteOptions = {},
): Promise<number> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    // A replaced private file must not become readable to others.
    const mode = overwrite ? (await stat(path).catch(() => undefined))?.mode : undefined;
    const size = await writeDraft(draft, content, mode, signal);
    commit?.();
    // Unlike a rename, a link fails if the name was taken meanwhile.
    await (overwrite ? rename(draft, path) : link(draft, path));
    return size;
  } catch (thrown) {
    throw explainFileError(thrown, path);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

async function writeDraft(
  path: string,
  content: FileContent,
  mode?: number,
  signal?: AbortSignal,
): Promise<number> {
  const handle = await open(path, 'wx', mode);
  try {
    await writeFile(handle, content, { signal });
    await handle.sync();
    return (await handle.stat()).size;
  } finally {
    await handle.close();
  }
}
