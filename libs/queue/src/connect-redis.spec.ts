import { inspect } from 'node:util';
import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { describeIfInstalled, freePort } from '@agent-skills/test-servers/core';
import { redisPrograms } from '@agent-skills/test-servers/redis';
import { useDeployment } from '../test/deployment.js';
import { connectRedis, readRedisConfig } from './index.js';

const password = 'p@ss/word-marker';
const readme = new URL('../README.md', import.meta.url);
const failureOf = (config) =>
  connectRedis(config).then(
    (redis) => redis.close(),
    (error) => error,
  );

it.each([
  ['localhost:6379', 'expected redis://'],
  ['http://example.com', 'expected redis://'],
  ['redis://:word-marker@example.com/jobs', 'database number'],
  ['redis://example.com?enableOfflineQueue=true', 'database number'],
  [{ url: 'redis://example.com', jobs: { concurency: 2 } }, 'did you mean "concurrency"'],
])('names the mistake in %j', (config, message) => {
  expect(() => readRedisConfig(config)).toThrow(message);
  expect(() => readRedisConfig(config)).not.toThrow('word-marker');
});

describeIfInstalled(redisPrograms, 'connectRedis', () => {
  const site = useDeployment({ password });

  it('says why it cannot connect, without the password', async () => {
    const { url, port } = site.server;
    const cases = {
      ECONNREFUSED: url.replace(String(port), String(await freePort())),
      WRONGPASS: url.replace('marker', 'marker2'),
      NOAUTH: `redis://127.0.0.1:${port}`,
      'out of range': `${url}/99`,
    };
    for (const [reason, config] of Object.entries(cases)) {
      const error = await failureOf(config);
      expect(error).toMatchObject({
        code: 'CONFIG_INVALID',
        message: expect.stringContaining(reason),
      });
      expect(inspect(error, { depth: 9 })).not.toContain('marker');
    }
  });

  it('refuses a Redis that evicts, and one that is full refuses jobs', async () => {
    const { cli, url } = site.server;
    const front = await site.machine();
    const job = await front.add('write', { tag: 't' });
    try {
      cli('config', 'set', 'maxmemory', '1');
      await expect(front.add('write', { tag: 't' })).rejects.toMatchObject({
        code: 'OVERLOADED',
        message: expect.stringContaining('is full'),
      });
      expect((await front.jobs.get(job.id)).state).toBe('queued');
      cli('config', 'set', 'maxmemory', '1gb', 'maxmemory-policy', 'allkeys-lru');
      expect((await failureOf(url)).hint).toContain('noeviction');
    } finally {
      cli('config', 'set', 'maxmemory', '0', 'maxmemory-policy', 'noeviction');
    }
  });

  it('on a Redis that can forget, refuses only what could be lost or done twice', async () => {
    const warnings = [];
    const logger = { warn: (fields) => warnings.push(fields.hint) };
    const { runtime, jobs, add, resultOf } = await site.worker({
      logger,
      redis: { durable: undefined },
    });
    const refusal = { code: 'CONFIG_INVALID', hint: expect.stringContaining('appendfsync always') };
    const call = (name, tag, context?) => runtime.execute(`test.${name}`, { tag }, context);

    expect((await call('write', 'no', { idempotencyKey: 'a' })).error).toMatchObject(refusal);
    await expect(
      jobs.add({ skillId: 'test.put', input: { tag: 'no' }, writes: true }),
    ).rejects.toMatchObject(refusal);
    for (const name of ['write', 'delegate'])
      expect((await resultOf(await add(name, { tag: 'no' }))).success).toBe(false);
    await call('write', 'no key');
    await call('read', 'keyed read', { idempotencyKey: 'b' });
    await resultOf(await add('read', { tag: 'read job' }));
    expect(site.journal).toEqual(['no key', 'keyed read', 'read job']);
    expect(warnings).toEqual([refusal.hint]);
  });

  it('lets nothing into the context of a job that a client may not set', async () => {
    const { add } = await site.machine();
    await expect(add('write', { tag: 't' }, { retry: { attempts: 9 } })).rejects.toThrow('retry');
  });

  it('runs the example in the README, keeps every key under its version, and lets the process end', async () => {
    site.server.cli('flushall');
    const printed = await runExample(codeBlocks(readme)[0], {
      env: { REDIS_URL: site.server.url },
    });
    expect(printed).toBe(codeBlocks(readme, 'text')[0]);
    expect(site.server.cli('keys', '*')).toMatch(/^(?:agent-skills:v1:.*\n?)+$/);
    expect(
      readRedisConfig({ ...JSON.parse(codeBlocks(readme, 'json')[0]).redis, url: site.server.url })
        .jobs.concurrency,
    ).toBe(4);
  });
});
