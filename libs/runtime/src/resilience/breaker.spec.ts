import { codeOf, deferred, failAsTold, never, skill } from '../../test/skills.js';
import { createRuntime } from '../index.js';

const down = { on: 'main', fail: 'DOWN' };

function setUp(definition, options) {
  const query = skill('db.query', { target: ({ on }) => on, execute: failAsTold, ...definition });
  const runtime = createRuntime({
    skills: [query, skill('cache.query')],
    breaker: { failures: 2, resetMs: 60_000 },
    ...options,
  });
  const codes = async (inputs, context) => {
    const results = [];
    for (const input of inputs)
      results.push(codeOf(await runtime.execute('db.query', input, context)));
    return results;
  };
  return { query, runtime, codes };
}

test.each(['read', 'write'])(
  'failing %ss open the circuit of their own target only',
  async (effect) => {
    const { runtime, codes } = setUp({ effect });
    expect(await codes([down, down, { on: 'main' }, { on: 'other' }])).toEqual([
      'DOWN',
      'DOWN',
      'CIRCUIT_OPEN',
      'ok',
    ]);
    expect(runtime.circuits()).toMatchObject([
      { skillId: 'db.query', target: 'main', state: 'open', lastCode: 'DOWN' },
    ]);
    expect(await runtime.health()).toMatchObject({
      healthy: false,
      checks: [{ name: 'db.query: main' }],
    });
  },
);

test('a success starts the count again', async () => {
  expect(await setUp().codes([down, { on: 'main' }, down, down])).toEqual([
    'DOWN',
    'ok',
    'DOWN',
    'DOWN',
  ]);
});

test.each(['read', 'write'])(
  "a caller's bad input, short deadline or abort trips nothing (%s)",
  async (effect) => {
    const { runtime, codes } = setUp({
      effect,
      execute: (input, context) => (input.hang ? never() : failAsTold(input, context)),
    });
    await codes(['text', { fail: 'BAD_QUERY' }, { fail: 'INPUT_VALIDATION_FAILED' }]);
    await codes([{ hang: true }], { timeoutMs: 20 });
    await codes([{ hang: true }], { signal: AbortSignal.timeout(20) });
    expect(runtime.circuits()).toEqual([]);
  },
);

test("a target that misses the skill's own deadline does", async () => {
  const { codes } = setUp({ timeoutMs: 100, execute: never });
  expect(await codes([{}, {}, {}])).toEqual(['TIMEOUT', 'TIMEOUT', 'CIRCUIT_OPEN']);
});

test('after the pause one call probes, and its success closes the circuit', async () => {
  const probe = deferred();
  const { runtime, codes } = setUp(
    { execute: (input, context) => failAsTold(input, context) && probe.promise },
    { breaker: { failures: 1, resetMs: 0 } },
  );
  await codes([down]);
  const probing = runtime.execute('db.query', { on: 'main' });
  expect(await codes([{ on: 'main' }])).toEqual(['CIRCUIT_OPEN']);
  probe.resolve({});
  expect([codeOf(await probing), runtime.circuits()]).toEqual(['ok', []]);
});

describe('a fallback', () => {
  const fallbacks = { 'db.query': 'cache.query' };

  test('answers when the skill is unavailable, and not for bad input', async () => {
    const { runtime, codes } = setUp({}, { fallbacks });
    const records = [];
    runtime.onCall(({ skillId, code }) => records.push([skillId, code]));
    expect((await runtime.execute('db.query', down)).metadata.skillId).toBe('cache.query');
    expect(records).toEqual([
      ['cache.query', undefined],
      ['db.query', 'DOWN'],
    ]);
    expect(await codes([down, down, { fail: 'BAD_QUERY' }])).toEqual(['ok', 'ok', 'BAD_QUERY']);
  });

  test('never follows a write that may have happened', async () => {
    const { codes } = setUp({ effect: 'write' }, { fallbacks });
    expect(await codes([{ fail: 'TIMEOUT' }, down])).toEqual(['OUTCOME_UNKNOWN', 'DOWN']);
  });

  test('is under the same permissions', async () => {
    const { codes } = setUp({}, { fallbacks, callers: { default: { allow: ['db.*'] } } });
    expect(await codes([down])).toEqual(['DOWN']);
  });

  test('shares the idempotency key, so its write is not repeated', async () => {
    const backup = skill('backup.send', { effect: 'write', execute: never, timeoutMs: 100 });
    const main = skill('main.send', { effect: 'write', explicitCommit: true, execute: failAsTold });
    const runtime = createRuntime({
      skills: [main, backup],
      fallbacks: { 'main.send': 'backup.send' },
    });
    const send = () => runtime.execute('main.send', down, { idempotencyKey: 'k' });
    expect([await send(), await send()].map(codeOf)).toEqual([
      'OUTCOME_UNKNOWN',
      'OUTCOME_UNKNOWN',
    ]);
    expect(backup.runs).toHaveLength(1);
  });
});
