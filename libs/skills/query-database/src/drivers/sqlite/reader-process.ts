import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { SkillError } from '@agent-skills/contracts';
import { Pool } from '../../connections/pool.js';
import type { ReadReply, ReadRequest } from './messages.js';

// Built code, also when this file runs from source.
const MAIN = new URL('../../../dist/drivers/sqlite/reader/main.js', import.meta.url);

/** Shared by a set's SQLite files. Short queries take turns on one process; a long one gets company. */
export function readerPool(): Pool<ReaderProcess> {
  return new Pool({ size: Infinity, patienceMs: 20, open: () => ReaderProcess.start() });
}

/**
 * SQLite runs in a child process for two reasons. Only a kill stops a query under way. And POSIX
 * locks belong to a process, so a second copy of SQLite in the host's would release the locks of the
 * host's own copy, which can corrupt a file that the host is writing.
 */
export class ReaderProcess {
  usable = true;
  private readonly ended: Promise<void>;
  private pending:
    { resolve(reply: ReadReply): void; reject(reason: SkillError): void } | undefined;

  static async start(): Promise<ReaderProcess> {
    const { fork } = await import('node:child_process');
    // NODE_OPTIONS and its kind would load the host's agents and debuggers here too.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
    );
    return new ReaderProcess(
      fork(fileURLToPath(MAIN), { env, execArgv: [], stdio: ['pipe', 'ignore', 'ignore', 'ipc'] }),
    );
  }

  private constructor(private readonly child: ChildProcess) {
    child.on('message', (reply: ReadReply) => this.pending?.resolve(reply));
    this.ended = new Promise((resolve) => {
      const end = (cause: unknown) => {
        this.usable = false;
        child.kill('SIGKILL');
        child.stdin?.destroy();
        this.pending?.reject(
          new SkillError(
            'CONNECTION_FAILED',
            `The process that reads SQLite ended (${String(cause)}).`,
            {
              hint: 'The query may have needed more memory than there is.',
              cause,
            },
          ),
        );
        resolve();
      };
      child
        .on('error', end)
        .on('exit', (status, signal) => end(signal ?? `status ${String(status)}`));
    });
    child.unref();
    child.channel?.unref();
    (child.stdin as Socket | null)?.unref();
  }

  read(request: ReadRequest): Promise<ReadReply> {
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.child.send(request);
    });
  }

  close(): Promise<void> {
    this.usable = false;
    this.child.ref();
    this.child.kill('SIGKILL');
    return this.ended;
  }
}
