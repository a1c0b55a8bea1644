import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { freePort, ServerProcess, startProxy } from '@agent-skills/test-servers/core';

const verdaccio = join(
  dirname(createRequire(import.meta.url).resolve('verdaccio/package.json')),
  'bin/verdaccio',
);

/** Verdaccio with no uplink, behind a proxy that can cut chosen requests. */
export async function startRegistry(folder) {
  const config = join(folder, 'verdaccio.json');
  const storage = join(folder, 'storage');
  const packages = { '**': { access: '$all', publish: '$all' } };
  writeFileSync(
    config,
    JSON.stringify({
      storage,
      packages,
      max_body_size: '100mb',
      log: { type: 'stdout', level: 'error' },
    }),
  );
  const port = await freePort();
  const server = await new ServerProcess({
    program: process.execPath,
    args: [verdaccio, '-c', config, '-l', `127.0.0.1:${port}`],
    ready: port,
    folder,
  }).start();

  const registry = {
    /** Requests that start with this text lose their connection. */
    cut: undefined,
    /** Each published version's manifest, by version, and when it came. */
    packument(name) {
      try {
        return JSON.parse(readFileSync(join(storage, name, 'package.json'), 'utf8'));
      } catch {
        return { versions: {}, time: {} };
      }
    },
    async stop() {
      await proxy.stop();
      await server.stop();
    },
  };
  const isCut = (chunk) =>
    registry.cut && chunk.toString('latin1', 0, 200).startsWith(registry.cut);
  const proxy = await startProxy(port, { inspect: (chunk) => (isCut(chunk) ? 'cut' : undefined) });
  const address = `//127.0.0.1:${proxy.port}/`;
  registry.npmrc = `@agent-skills:registry=http:${address}\n${address}:_authToken=anonymous\nfetch-retry-mintimeout=200\nfetch-retry-maxtimeout=1000\n`;
  return registry;
}
