import type { Readable } from 'node:stream';
import type { ClientChannel } from 'ssh2';
import { KeptConnection } from '../../devices/kept-connection.js';
import { Lock } from '../../devices/lock.js';
import { answerOf } from '../../devices/waiting.js';
import { deviceError, reasonOf, unreachable } from '../../errors.js';
import type { SshConfig } from './config.js';
import { MOST_OUTPUT_BYTES, type Finished, type Machine, type RunOptions } from './machine.js';
import { openSsh, type SshConnection } from './ssh-connection.js';

export class SshMachine implements Machine {
  private readonly connection: KeptConnection<SshConnection>;
  // Servers allow few channels at once.
  private readonly lock = new Lock();
  private readonly peer: string;

  constructor(
    config: SshConfig,
    baseDir: string,
    private readonly timeoutMs: number,
  ) {
    this.peer = `${config.host}:${config.port}`;
    this.connection = new KeptConnection((lost) => openSsh(config, { baseDir, timeoutMs }, lost));
  }

  run(command: readonly string[], { signal, beforeSend }: RunOptions): Promise<Finished> {
    const { peer, timeoutMs } = this;
    return this.lock.run(signal, async () => {
      const connection = await this.connection.get();
      signal.throwIfAborted();
      beforeSend?.();
      let channel: ClientChannel | undefined;
      const running = new Promise<Finished>((resolve, reject) => {
        connection.client.exec(command.map(quote).join(' '), (error, opened) => {
          if (error) reject(unreachable(`The command failed on ${peer}: ${reasonOf(error)}.`));
          else resolve(finished((channel = opened), peer));
        });
      });
      try {
        return await answerOf(running, { peer, timeoutMs, signal });
      } catch (thrown) {
        if (channel?.readable) channel.signal('KILL');
        connection.close();
        throw thrown;
      }
    });
  }

  async readFiles(paths: readonly string[], signal: AbortSignal): Promise<Map<string, string>> {
    // One round trip for all: grep puts the file's name before each of its lines.
    const { stdout } = await this.run(['grep', '-sH', '', ...new Set(paths)], { signal });
    const lines = stdout.split('\n');
    return new Map(
      paths.flatMap((path) => {
        const own = lines.filter((line) => line.startsWith(`${path}:`));
        const content = own.map((line) => line.slice(path.length + 1)).join('\n');
        return own.length > 0 ? [[path, content]] : [];
      }),
    );
  }

  async list(folder: string, signal: AbortSignal): Promise<string[]> {
    return (await this.run(['ls', folder], { signal })).stdout.split('\n');
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}

/** SSH always hands its command to a shell, so each argument is quoted to stay one word. */
function quote(argument: string): string {
  return `'${argument.replaceAll("'", String.raw`'\''`)}'`;
}

function finished(channel: ClientChannel, peer: string): Promise<Finished> {
  return new Promise((resolve, reject) => {
    let bytes = 0;
    const collect = (stream: Readable) => {
      const chunks: Buffer[] = [];
      stream.on('data', (chunk: Buffer) => {
        if ((bytes += chunk.length) <= MOST_OUTPUT_BYTES) chunks.push(chunk);
        else reject(deviceError(`The command printed over ${MOST_OUTPUT_BYTES} bytes.`));
      });
      return () => Buffer.concat(chunks).toString();
    };
    const [stdout, stderr] = [collect(channel), collect(channel.stderr)];
    channel.on('close', (status: unknown) => {
      if (typeof status === 'number') resolve({ status, stdout: stdout(), stderr: stderr() });
      else reject(unreachable(`The command on ${peer} ended without an exit status.`));
    });
  });
}
