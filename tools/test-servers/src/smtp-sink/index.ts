import { dirname, join } from 'node:path';
import { freePort, requireProgram, ServerProcess } from '../core/index.js';

/** Postfix's package is unpacked, not installed, since installing it would start a mail server. */
export const SMTP_SINK = 'postfix/smtp-sink';

export interface SmtpSink {
  readonly port: number;
  stop(): Promise<void>;
}

/**
 * Postfix's test server, which takes mail as fast as it comes and keeps none. `flags` are its own:
 * `-q .` hangs up after the final dot, `-r rcpt` defers recipients, `-f data` refuses the message.
 */
export async function startSmtpSink(flags: readonly string[] = []): Promise<SmtpSink> {
  const port = await freePort();
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  const libraries = join(dirname(dirname(requireProgram(SMTP_SINK))), 'usr/lib/postfix');
  const server = await new ServerProcess({
    program: SMTP_SINK,
    args: [...user, ...flags, `127.0.0.1:${port}`, '1024'],
    env: { LD_LIBRARY_PATH: libraries },
    ready: port,
  }).start();
  return { port, stop: () => server.stop() };
}
