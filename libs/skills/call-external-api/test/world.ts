import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callExternalApi } from '../src/index.js';

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** A loopback server that records what it gets. `answer` sees each request with its whole body. */
export async function serve(answer = (_request, response) => json(response, { ok: true })) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    const bytes = Buffer.concat(await incoming.toArray());
    const { method, url, headers, socket } = incoming;
    const request = {
      method,
      url,
      headers,
      socket,
      bytes,
      body: bytes.toString(),
      at: performance.now(),
    };
    answer(request, response, seen.push(request));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  cleanups.push(stop);
  const { port } = server.address();
  return { seen, port, stop, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}

export function json(response, value, status = 200, headers = {}) {
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify(value));
}

/** A set in which every name leads to loopback, so that no test can reach further. */
export function open(config, environment) {
  const set = callExternalApi(
    { resolver: () => ['127.0.0.1'], retry: { baseDelayMs: 1 }, timeoutMs: 30_000, ...config },
    environment,
  );
  cleanups.push(() => set.close());
  return set;
}

/** A server as the API `shop`, and a call to it. */
export async function shop(answer, settings = {}, config = {}) {
  const server = await serve(answer);
  const set = open({ apis: { shop: { baseUrl: `${server.url}/v1`, ...settings } }, ...config });
  const call = (input = {}, options = {}) =>
    set.request.execute({ api: 'shop', path: '/items', ...input }, options);
  return { ...server, set, call };
}

export function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'agent-skills-http-')));
  cleanups.push(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function dataOf(pending) {
  const result = await pending;
  if (!result.success) throw new Error(JSON.stringify(result.error), { cause: result.error.cause });
  return result.data;
}

export async function errorOf(pending) {
  const result = await pending;
  if (result.success) throw new Error(`It succeeded: ${JSON.stringify(result.data)}`);
  return { ...result.error, attempts: result.metadata.attempts };
}

export async function until(condition) {
  while (!condition()) await sleep(5);
}
