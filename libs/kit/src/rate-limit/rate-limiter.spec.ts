import { SkillError } from '@agent-skills/contracts';
import fc from 'fast-check';
import { RateLimiter } from './index.js';

const patient = { remainingMs: 60_000, onAbort: () => () => undefined };

test('no window holds more than max starts, and no call waits longer than it must', () => {
  const gaps = fc.array(fc.nat(40), { maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), gaps, fc.nat(150), (max, gaps, maxWaitMs) => {
      let now = 0;
      const limiter = new RateLimiter({ max, perMs: 100 }, () => now);
      const starts = [];
      for (const gap of gaps) {
        now += gap;
        const earliest = Math.max(now, (starts.at(-max) ?? -Infinity) + 100);
        const granted = earliest - now <= maxWaitMs;
        expect(limiter.reserve(maxWaitMs)).toEqual({ granted, waitMs: earliest - now });
        if (granted) starts.push(earliest);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a turn that would come after the deadline is refused at once, with when to retry', async () => {
  const limiter = new RateLimiter({ max: 1, perMs: 100_000 }, () => 0);
  await limiter.acquire(patient, { name: 'shop' });
  await expect(limiter.acquire(patient, { name: 'shop' })).rejects.toMatchObject({
    code: 'RATE_LIMIT_EXCEEDED',
    message: 'shop is limited to 1 in 100000 ms.',
    retryAfterMs: 100_000,
    applied: false,
  });
});

test('a body waits for its turn', async () => {
  const limiter = new RateLimiter({ max: 1, perMs: 50 });
  const started = performance.now();
  await Promise.all([1, 2, 3].map(() => limiter.acquire(patient, { name: 'shop' })));
  expect(performance.now() - started).toBeGreaterThan(90);
});

test('the wait ends with the call', async () => {
  const limiter = new RateLimiter({ max: 1, perMs: 50_000 });
  limiter.reserve();
  const reason = new SkillError('ABORTED', 'Cancelled.');
  const onAbort = (listener) => (listener(reason), () => undefined);
  await expect(limiter.acquire({ ...patient, onAbort }, { name: 'shop' })).rejects.toBe(reason);
});
