import { once } from 'node:events';
import { createServer } from 'node:net';
import { dataOf, errorOf, json, open, shop, until } from './world.js';

const drop = (_, response) => response.destroy();
const keysOf = (seen) => seen.map(({ headers }) => headers['idempotency-key']);

describe('statuses', () => {
  it.each([
    ['GET', 404, 'CLIENT_ERROR', 1],
    ['GET', 401, 'CLIENT_ERROR', 1],
    ['GET', 408, 'CLIENT_ERROR', 3],
    ['GET', 429, 'CLIENT_ERROR', 3],
    ['GET', 503, 'SERVER_ERROR', 3],
    ['PUT', 500, 'SERVER_ERROR', 3],
    ['POST', 503, 'SERVER_ERROR', 1],
    ['POST', 429, 'CLIENT_ERROR', 1],
    ['PATCH', 500, 'SERVER_ERROR', 1],
    ['DELETE', 502, 'SERVER_ERROR', 1],
  ])('%s with %i is %s after %i attempts', async (method, status, code, attempts) => {
    const { call, seen } = await shop((_, response) => json(response, { why: 'no' }, status));
    expect(await errorOf(call({ method }))).toMatchObject({
      code,
      attempts,
      retryable: attempts > 1,
      details: { status, body: { why: 'no' } },
      message: expect.stringContaining(`${status}: {"why":"no"}`),
    });
    expect(seen).toHaveLength(attempts);
  });

  it('keeps the status of an error whose body is huge', async () => {
    const { call } = await shop((_, response) =>
      response.writeHead(400, { 'content-type': 'text/plain' }).end('x'.repeat(3e6)),
    );
    expect((await errorOf(call())).details).toMatchObject({
      status: 400,
      truncated: true,
      body: 'x'.repeat(8_000),
    });
  });

  it('waits as long as Retry-After says', async () => {
    const { call, seen } = await shop((_, response, count) =>
      json(response, {}, count === 1 ? 429 : 200, { 'retry-after': '1' }),
    );
    await dataOf(call());
    expect(seen[1].at - seen[0].at).toBeGreaterThan(990);
  });

  it.each(['3600', new Date(Date.now() + 3_600_000).toUTCString()])(
    'hands back a wait past the deadline (%#)',
    async (wait) => {
      const { call } = await shop((_, response) =>
        json(response, {}, 503, { 'retry-after': wait }),
      );
      const error = await errorOf(call());
      expect(error).toMatchObject({ code: 'SERVER_ERROR', attempts: 1, retryable: true });
      expect(error.retryAfterMs / 3_600_000).toBeCloseTo(1, 1);
    },
  );

  it("keeps to an API's rate limit", async () => {
    const { call, seen } = await shop(undefined, { rateLimit: { max: 1, perMs: 3_600_000 } });
    await dataOf(call());
    expect(await errorOf(call({ method: 'POST' }))).toMatchObject({
      code: 'RATE_LIMIT_EXCEEDED',
      retryable: true,
    });
    expect(seen).toHaveLength(1);
  });
});

describe('lost replies', () => {
  it('retries a POST that never left, and names the cause', async () => {
    const { call, stop, set } = await shop();
    stop();
    expect(await errorOf(call({ method: 'POST' }))).toMatchObject({
      code: 'NETWORK_ERROR',
      attempts: 3,
      message: expect.stringContaining('ECONNREFUSED'),
    });
    expect((await set.health()).healthy).toBe(false);
  });

  it.each([
    ['GET', 'NETWORK_ERROR', 3],
    ['PUT', 'NETWORK_ERROR', 3],
    ['POST', 'OUTCOME_UNKNOWN', 1],
    ['DELETE', 'OUTCOME_UNKNOWN', 1],
  ])('a dropped %s is %s', async (method, code, attempts) => {
    const { call, seen } = await shop(drop);
    expect(await errorOf(call({ method }))).toMatchObject({ code, attempts });
    expect(keysOf(seen)).toEqual(Array(attempts).fill(undefined));
  });

  it('repeats a POST under one key, and gives the next call another', async () => {
    const { call, seen } = await shop(
      (_, response, count) =>
        count === 1 ? drop(_, response) : json(response, {}, count === 2 ? 503 : 201),
      { idempotency: true },
    );
    const input = { method: 'POST', body: { json: { n: 1 } } };
    await dataOf(call(input));
    await dataOf(call(input));
    await dataOf(call(input, { idempotencyKey: 'order-7' }));
    await dataOf(call(input, { idempotencyKey: 'order-7', caller: 'ada' }));
    const [key, ...later] = keysOf(seen);
    expect(later).toEqual([key, key, expect.not.stringContaining(key), 'order-7', 'ada:order-7']);
  });

  it.each([
    ['is dropped each time', drop],
    ['is then refused a connection', (_, response, stop) => stop()],
    [
      'is then still running',
      (_, response, stop, count) => (count === 1 ? drop(_, response) : json(response, {}, 409)),
    ],
  ])('gives the key of a POST that %s', async (_title, answer) => {
    const { call, seen, stop } = await shop(
      (request, response, count) => answer(request, response, stop, count),
      { idempotency: true },
    );
    expect(await errorOf(call({ method: 'POST' }))).toMatchObject({
      code: 'OUTCOME_UNKNOWN',
      retryable: false,
      details: { idempotencyKey: keysOf(seen)[0] },
    });
  });

  it('does not repeat a POST when the page it leads to fails', async () => {
    const { call, seen } = await shop(({ method }, response) =>
      json(response, {}, method === 'POST' ? 303 : 503, { location: '/done' }),
    );
    expect(await errorOf(call({ method: 'POST' }))).toMatchObject({
      retryable: false,
      hint: expect.stringContaining('303'),
    });
    expect(seen).toHaveLength(2);
  });
});

describe('deadlines', () => {
  it('is 10 s unless set', () =>
    expect(open({ timeoutMs: undefined }).request.timeoutMs).toBe(10_000));

  it('covers a body that trickles, and closes the socket', async () => {
    const { call, seen } = await shop((_, response, count) => {
      if (count === 1) return json(response, {});
      const timer = setInterval(() => response.write('x'), 50);
      response.on('close', () => clearInterval(timer));
    });
    await dataOf(call());
    expect((await errorOf(call({}, { timeoutMs: 700 }))).code).toBe('TIMEOUT');
    await until(() => seen[1].socket.destroyed);
  });

  it('is unsure of a POST that is cancelled on its way', async () => {
    const controller = new AbortController();
    const { call } = await shop(() => controller.abort());
    expect((await errorOf(call({ method: 'POST' }, { signal: controller.signal }))).code).toBe(
      'OUTCOME_UNKNOWN',
    );
  });

  it('is sure of a POST that is cancelled in the TLS handshake, and hangs up', async () => {
    const controller = new AbortController();
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { request } = open({ allowedHosts: ['127.0.0.1'] });
    const result = request.execute(
      { url: `https://127.0.0.1:${server.address().port}`, method: 'POST' },
      { signal: controller.signal },
    );
    const [socket] = await once(server, 'connection');
    await once(socket, 'data');
    controller.abort();
    expect((await errorOf(result)).code).toBe('ABORTED');
    await once(server.close(), 'close');
  });
});
