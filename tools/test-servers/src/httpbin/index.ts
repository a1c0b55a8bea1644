import { freePort, ServerProcess } from '../core/index.js';

/** Debian's Python. Its module has no program of its own, so the folder shows that it is installed. */
export const httpbinPrograms = ['/usr/bin/python3', '/usr/lib/python3/dist-packages/httpbin'];

export interface Httpbin {
  readonly url: string;
  stop(): Promise<void>;
}

export async function startHttpbin(): Promise<Httpbin> {
  const port = await freePort();
  const server = await new ServerProcess({
    program: '/usr/bin/python3',
    args: ['-m', 'httpbin.core', '--host', '127.0.0.1', '--port', String(port)],
    ready: port,
  }).start();
  return { url: `http://127.0.0.1:${port}`, stop: () => server.stop() };
}
