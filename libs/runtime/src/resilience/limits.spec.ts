import { getEventListeners } from 'node:events';
import { defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';
import { codeOf, deferred, never, skill, turn } from '../../test/skills.js';
import { createRuntime } from '../index.js';

function setUp(options) {
  const release = deferred();
  const work = skill('a.work', { execute: () => release.promise });
  const runtime = createRuntime({ skills: [work, skill('b.quick')], ...options });
  return {
    work,
    runtime,
    release: () => release.resolve({}),
    call: (n, context) => runtime.execute('a.work', { n }, context),
  };
}

test.each([
  ['in all', { limits: { concurrency: 2, maxWaiting: 2 } }],
  ['for a pattern', { limits: { maxWaiting: 2, skills: { 'a.*': { concurrency: 2 } } } }],
  [
    'for a caller',
    { limits: { maxWaiting: 2 }, callers: { default: { allow: ['*'], concurrency: 2 } } },
  ],
])('a concurrency limit %s lets a bounded number wait, in order', async (_name, options) => {
  const { work, call, release } = setUp(options);
  const results = [1, 2, 3, 4, 5].map((n) => call(n));
  expect(codeOf(await results[4])).toBe('OVERLOADED');
  expect(work.runs).toHaveLength(2);
  release();
  await Promise.all(results);
  expect(work.runs.map(({ n }) => n)).toEqual([1, 2, 3, 4]);
});

test('a wait ends at the deadline or the abort, and gives its place back', async () => {
  const { call, release } = setUp({ limits: { concurrency: 1 } });
  const first = call(1);
  const { signal } = new AbortController();
  const refused = await Promise.all([
    call(2, { timeoutMs: 10, signal }),
    call(3, { signal: AbortSignal.timeout(10) }),
  ]);
  expect(refused.map(codeOf)).toEqual(['OVERLOADED', 'ABORTED']);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
  release();
  expect([await first, await call(4)].map(codeOf)).toEqual(['ok', 'ok']);
});

test('a rate limit refuses what cannot start in time, and says when to retry', async () => {
  const rule = { allow: ['*'], rateLimit: { max: 2, perMs: 600_000 } };
  const { runtime } = setUp({ callers: { ada: rule, bob: rule } });
  const results = await Promise.all(
    ['ada', 'ada', 'ada', 'bob'].map((caller) => runtime.execute('b.quick', {}, { caller })),
  );
  expect(results.map(codeOf)).toEqual(['ok', 'ok', 'RATE_LIMIT_EXCEEDED', 'ok']);
  expect(results[2].error).toMatchObject({
    retryable: true,
    retryAfterMs: expect.closeTo(600_000, -5),
  });
});

test('a call waits for a turn that a replaced store grants', async () => {
  const keys = [];
  const rateLimits = { reserve: async (key) => (keys.push(key), { granted: true, waitMs: 50 }) };
  const { runtime } = setUp({
    limits: { skills: { 'b.*': { rateLimit: { max: 1, perMs: 1 } } } },
    stores: { rateLimits },
  });
  expect((await runtime.execute('b.quick', {})).durationMs).toBeGreaterThan(40);
  expect(keys).toEqual(['skill:b.*']);
});

test('short of memory, calls are refused and health says so', async () => {
  const { runtime } = setUp({ limits: { minFreeMemoryMb: 1e9 } });
  expect(codeOf(await runtime.execute('b.quick', {}))).toBe('INSUFFICIENT_MEMORY');
  expect(await runtime.health()).toMatchObject({ healthy: false, checks: [{ name: 'memory' }] });
});

const setOf = (name, parts) =>
  defineSkillSet({ name, config: z.object({}), create: () => ({ skills: {}, ...parts }) })();

test('health joins the checks of every set, and does not wait for one that hangs', async () => {
  const skills = [
    setOf('db', { health: async () => [{ name: 'shop', healthy: true }] }),
    setOf('mail', { health: never }),
  ];
  expect(await createRuntime({ skills }).health({ timeoutMs: 50 })).toMatchObject({
    healthy: false,
    checks: [
      { name: 'db: shop', healthy: true },
      { name: 'mail', healthy: false },
    ],
  });
});

test('close refuses new calls, lets running ones end, and then closes the sets once', async () => {
  const [events, release] = [[], deferred()];
  const work = skill('a.work', {
    execute: () => release.promise.then(() => events.push('worked')),
  });
  const runtime = createRuntime({
    skills: [setOf('a', { skills: { work }, close: () => events.push('closed') })],
  });
  const running = runtime.execute('a.work', {});
  const closed = Promise.all([runtime.close(), runtime.close()]);
  expect(codeOf(await runtime.execute('a.work', {}))).toBe('OVERLOADED');
  await turn();
  release.resolve();
  await closed;
  expect([codeOf(await running), events]).toEqual(['ok', ['worked', 'closed']]);
});

test('a skill that calls its sibling does not wait for the turn that it holds', async () => {
  const outer = skill('a.outer', { execute: (_input, { call }) => call('a.inner', {}) });
  const limits = { maxWaitMs: 0, skills: { 'a.*': { concurrency: 1 } } };
  const runtime = createRuntime({ skills: [outer, skill('a.inner')], limits });
  expect(codeOf((await runtime.execute('a.outer', {})).data)).toBe('ok');
});
