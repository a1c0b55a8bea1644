import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { deviceError, reasonOf, refusal, unreachable } from '../../errors.js';
import { MOST_OUTPUT_BYTES, type Finished, type Machine, type RunOptions } from './machine.js';

export class LocalMachine implements Machine {
  constructor(
    private readonly cwd: string,
    private readonly timeoutMs: number,
  ) {}

  run([program = '', ...args]: readonly string[], options: RunOptions): Promise<Finished> {
    const { signal, beforeSend } = options;
    const { cwd, timeoutMs: timeout } = this;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      beforeSend?.();
      const limits = { signal, timeout, maxBuffer: MOST_OUTPUT_BYTES };
      execFile(
        program,
        args,
        { cwd, killSignal: 'SIGKILL', ...limits },
        (error, stdout, stderr) => {
          const status = error ? error.code : 0;
          if (typeof status === 'number') resolve({ status, stdout, stderr });
          else if (signal.aborted) reject(signal.reason as Error);
          else if (error?.syscall) reject(refusal(`${program} cannot start: ${reasonOf(error)}.`));
          else if (status)
            reject(deviceError(`${program} printed over ${MOST_OUTPUT_BYTES} bytes.`));
          else reject(unreachable(`${program} was killed, or ran for over ${timeout} ms.`));
        },
      ).stdin?.end();
    });
  }

  async readFiles(paths: readonly string[], signal: AbortSignal): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    await Promise.allSettled(
      paths.map(async (path) =>
        files.set(path, await text(createReadStream(path, { signal, end: MOST_OUTPUT_BYTES }))),
      ),
    );
    return files;
  }

  list(folder: string): Promise<string[]> {
    return readdir(folder).catch(() => []);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
