import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { z } from 'zod';
import { codeOf, deferred, failAsTold, never, skill, turn } from '../../test/skills.js';
import { hashInput } from '../call/hash-input.js';
import { createRuntime } from '../index.js';

const key = { idempotencyKey: 'k' };

function setUp(definition, options) {
  const send = skill('a.send', { effect: 'write', ...definition });
  const runtime = createRuntime({ skills: [send], ...options });
  return {
    send,
    runtime,
    call: (input, context = key) => runtime.execute('a.send', input, context),
  };
}

test('concurrent and later calls run once, and each gets its own copy of the result', async () => {
  const { send, call } = setUp({ execute: () => turn().then(() => ({ ids: [1] })) });
  const [first, ...twins] = await Promise.all(
    Array.from({ length: 50 }, () => call({ a: 1, b: 2 })),
  );
  const expected = JSON.stringify(first);
  first.data.ids.push(2);
  for (const result of [...twins, await call({ b: 2, a: 1 })])
    expect(JSON.stringify(result)).toBe(expected);
  expect(send.runs).toHaveLength(1);
});

test('other input is a conflict, while it runs and after; another caller has its own keys', async () => {
  const { call } = setUp();
  const codes = (await Promise.all([call({ n: 1 }), call({ n: 2 })])).map(codeOf);
  codes.push(
    codeOf(await call({ n: 2 })),
    codeOf(await call({ n: 2 }, { ...key, caller: 'other' })),
  );
  expect(codes).toEqual(['ok', 'IDEMPOTENCY_CONFLICT', 'IDEMPOTENCY_CONFLICT', 'ok']);
});

test.each([
  ['before the commit point is tried again', true, 2],
  ['after it is kept', false, 1],
])('a failure %s', async (_name, explicitCommit, runs) => {
  const { send, call } = setUp({ explicitCommit, execute: failAsTold });
  expect([await call({ fail: 'DOWN' }), await call({ fail: 'DOWN' })].map(codeOf)).toEqual([
    'DOWN',
    'DOWN',
  ]);
  expect(send.runs).toHaveLength(runs);
});

test('a dry run neither uses up a key nor is answered from it', async () => {
  const { call } = setUp({ preview: { output: z.string(), execute: () => 'would' } });
  const results = [
    await call({}, { ...key, dryRun: true }),
    await call({}),
    await call({}, { ...key, dryRun: true }),
  ];
  expect(results.map(({ data }) => data)).toEqual(['would', { from: 'a.send' }, 'would']);
});

test('a twin takes over when the first caller gives up before the commit point', async () => {
  const answers = [never(), 'sent'];
  const { call } = setUp({ explicitCommit: true, execute: () => answers.shift() });
  const results = await Promise.all([call({}, { ...key, timeoutMs: 200 }), call({})]);
  expect(results.map(codeOf)).toEqual(['TIMEOUT', 'ok']);
});

test('a repeat needs no second yes', async () => {
  const answers = [true];
  const { call } = setUp({ effect: 'destructive' }, { approve: () => answers.shift() });
  expect([await call({}), await call({})].map(codeOf)).toEqual(['ok', 'ok']);
});

test('the oldest keys go first', async () => {
  const { send, call } = setUp({}, { idempotency: { maxEntries: 2 } });
  for (const idempotencyKey of 'abccba') await call({ idempotencyKey }, { idempotencyKey });
  expect(send.runs.map(({ idempotencyKey }) => idempotencyKey).join('')).toBe('abca');
});

test('a write whose result found no room is still not repeated', async () => {
  const { send, call } = setUp(
    { execute: () => 'x'.repeat(700_000) },
    { idempotency: { maxResultsMb: 1 } },
  );
  await call({});
  await call({}, { idempotencyKey: 'newer' });
  expect([await call({}), await call({}, { idempotencyKey: 'newer' })].map(codeOf)).toEqual([
    'OUTCOME_UNKNOWN',
    'ok',
  ]);
  expect(send.runs).toHaveLength(2);
});

describe('with a shared store', () => {
  const sharedStore = () => {
    const records = new Map();
    return {
      records,
      claim: async (name, record) => records.get(name) ?? void records.set(name, record),
      complete: async (name, record) => void records.set(name, JSON.parse(JSON.stringify(record))),
      release: async (name) => void records.delete(name),
    };
  };

  test('two runtimes run a key once', async () => {
    const [stores, sent] = [{ idempotency: sharedStore() }, deferred()];
    const [one, two] = [1, 2].map(() => setUp({ execute: () => sent.promise }, { stores }));
    const results = Promise.all([one.call({}), two.call({})]);
    await turn();
    sent.resolve('sent');
    expect((await results).map(({ data }) => data)).toEqual(['sent', 'sent']);
    expect(one.send.runs.length + two.send.runs.length).toBe(1);
  });

  test('a write whose process died has an unknown outcome', async () => {
    const store = { ...sharedStore(), complete: () => Promise.reject(new Error('Gone.')) };
    const { send, call } = setUp({}, { stores: { idempotency: store } });
    expect(codeOf(await call({}))).toBe('ok');
    for (const record of store.records.values()) record.runsUntil = 0;
    expect([codeOf(await call({})), send.runs.length]).toEqual(['OUTCOME_UNKNOWN', 1]);
  });

  test('a store that does not answer runs nothing, and keeps the deadline', async () => {
    const { send, call } = setUp(
      {},
      { stores: { idempotency: { ...sharedStore(), claim: never } } },
    );
    expect([codeOf(await call({}, { ...key, timeoutMs: 20 })), send.runs]).toEqual(['TIMEOUT', []]);
  });
});

test('inputs have the same hash exactly when they are equal', () => {
  const leaf = fc.constantFrom(1, '1', null, 'null', true, '', 'a', '"', '[', 11);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', '1'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(
      value,
      value,
      (a, b) => (hashInput(a) === hashInput(b)) === isDeepStrictEqual(a, b),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test('reads do not push a write\'s key out, and no caller is the caller "default"', async () => {
  const send = skill('a.send', { effect: 'write' });
  const runtime = createRuntime({
    skills: [send, skill('a.read')],
    idempotency: { maxEntries: 3 },
  });
  await runtime.execute('a.send', {}, key);
  for (const idempotencyKey of 'abcdef') await runtime.execute('a.read', {}, { idempotencyKey });
  const again = await runtime.execute('a.send', {}, { ...key, caller: 'default' });
  expect([codeOf(again), send.runs.length]).toEqual(['ok', 1]);
});
