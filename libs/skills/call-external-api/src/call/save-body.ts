import { SkillError } from '@agent-skills/contracts';
import type { FileAccess } from '@agent-skills/kit/files';
import type { Readable } from 'node:stream';
import { decompressStream } from '../response/decompress.js';
import type { Context } from './http-call.js';

export interface Download {
  readonly stream: Readable;
  readonly headers: Readonly<Record<string, string>>;
  readonly path: string;
  readonly overwrite: boolean | undefined;
  readonly maxBytes: number;
}

/** Streams a body to a file, which appears whole or not at all. */
export async function saveBody(
  download: Download,
  files: FileAccess,
  context: Context,
): Promise<{ path: string; size: number }> {
  const { stream, path, overwrite } = download;
  try {
    return await files.write(path, limited(download, context), {
      overwrite,
      commit: () => context.commit({ hint: `Check whether ${path} exists.` }),
    });
  } finally {
    stream.destroy();
  }
}

async function* limited(
  { stream, headers, maxBytes }: Download,
  context: Context,
): AsyncGenerator<Buffer> {
  const encoding = headers['content-encoding'];
  const total = encoding ? undefined : Number(headers['content-length']) || undefined;
  const check = (size: number) => {
    if (size > maxBytes)
      throw new SkillError('LIMIT_EXCEEDED', `The file has over ${maxBytes} bytes.`);
  };
  check(total ?? 0);
  let completed = 0;
  for await (const chunk of decompressStream(stream, encoding)) {
    // A small compressed body can still be unfolding long after its connection is done.
    context.signal.throwIfAborted();
    check((completed += chunk.length));
    context.progress({ completed, total });
    yield chunk;
  }
}
