import { join } from 'node:path';
import { freePort, scratchFolder, ServerProcess } from '../core/index.js';

export interface Mailpit {
  readonly port: number;
  /** The root of its HTTP API, which shows each message as its own parser read it. */
  readonly api: string;
  readonly server: ServerProcess;
  stop(): Promise<void>;
}

/** `flags` are Mailpit's own, such as `--smtp-allowed-recipients`. */
export async function startMailpit(flags: readonly string[] = []): Promise<Mailpit> {
  const [port, apiPort] = await Promise.all([freePort(), freePort()]);
  const folder = scratchFolder('mailpit');
  const api = `http://127.0.0.1:${apiPort}/api/v1`;
  const server: ServerProcess = new ServerProcess({
    program: 'mailpit',
    args: [
      ...['--smtp', `127.0.0.1:${port}`, '--listen', `127.0.0.1:${apiPort}`],
      ...['--database', join(folder, 'mail.db'), '--disable-version-check', '--smtp-disable-rdns'],
      ...flags,
    ],
    ready: async () =>
      server.output.includes('[smtpd] starting') &&
      (await fetch(`${api}/messages`).then(
        ({ ok }) => ok,
        () => false,
      )),
    folder,
  });
  await server.start();
  return { port, api, server, stop: () => server.stop() };
}
