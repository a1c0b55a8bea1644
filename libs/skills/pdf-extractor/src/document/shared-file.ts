import { open } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { explainFileError, type FileSource } from '@agent-skills/kit/files';

/** A file that every worker can read without a copy of its own. */
export type SharedFile =
  | { readonly descriptor: number; readonly size: number }
  | { readonly memory: SharedArrayBuffer; readonly size: number };

const SLICE = 4_000_000;

export async function shareFile(
  source: FileSource,
): Promise<{ file: SharedFile; release?: () => Promise<void> }> {
  const { size } = source;
  if ('path' in source) {
    const handle = await open(source.path).catch((thrown: unknown) => {
      throw explainFileError(thrown, source.path);
    });
    return { file: { descriptor: handle.fd, size }, release: () => handle.close() };
  }
  const memory = new SharedArrayBuffer(size);
  for (let start = 0; start < size; start += SLICE) {
    if (start > 0) await setImmediate();
    new Uint8Array(memory).set(source.bytes.subarray(start, start + SLICE), start);
  }
  return { file: { memory, size } };
}
