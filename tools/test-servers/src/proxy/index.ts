import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder, ServerProcess } from '../core/index.js';

export const httpProxyPrograms = ['tinyproxy'];

export interface HttpProxy {
  /** With its user and password. */
  readonly url: string;
  /** Its log, which has a line for each request. */
  log(): string;
  stop(): Promise<void>;
}

/** Tinyproxy, which asks for a password and passes requests on to 127.0.0.1 alone. */
export async function startHttpProxy(): Promise<HttpProxy> {
  const folder = scratchFolder('proxy');
  const port = await freePort();
  const [settings, allowed] = [join(folder, 'tinyproxy.conf'), join(folder, 'allowed')];
  writeFileSync(allowed, '^127\\.0\\.0\\.1$\n');
  writeFileSync(
    settings,
    `Port ${port}\nListen 127.0.0.1\nLogLevel Connect\nBasicAuth agent proxy-secret\nFilter "${allowed}"\nFilterDefaultDeny Yes\n`,
  );
  const server = await new ServerProcess({
    program: 'tinyproxy',
    args: ['-d', '-c', settings],
    ready: port,
    folder,
  }).start();
  return {
    url: `http://agent:proxy-secret@127.0.0.1:${port}`,
    log: () => server.output,
    stop: () => server.stop(),
  };
}
