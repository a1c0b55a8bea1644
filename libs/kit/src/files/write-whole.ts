import { randomUUID } from 'node:crypto';
import { link, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explainFileError, systemCode } from './file-errors.js';

// FAT and many network shares have no hard links. There an empty file holds the name for a moment.
const NO_LINKS = new Set<unknown>(['EPERM', 'ENOTSUP', 'ENOSYS', 'EISDIR']);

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
    await (overwrite ? rename(draft, path) : moveIfFree(draft, path));
    return size;
  } catch (thrown) {
    throw explainFileError(thrown, path);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

// Unlike a rename, a link fails if the name was taken meanwhile.
async function moveIfFree(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch (thrown) {
    if (!NO_LINKS.has(systemCode(thrown))) throw thrown;
    await writeFile(path, '', { flag: 'wx' });
    await rename(draft, path).catch(async (failure: unknown) => {
      await rm(path, { force: true });
      throw failure;
    });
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
    // The umask has narrowed the mode. A file system without modes refuses.
    if (mode !== undefined) await handle.chmod(mode & 0o777).catch(() => undefined);
    await writeFile(handle, content, { signal });
    await handle.sync();
    return (await handle.stat()).size;
  } finally {
    await handle.close();
  }
}
