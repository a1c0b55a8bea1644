import { codeOf, deferred, failAsTold, never, skill } from '../../test/skills.js';
import { createRuntime } from '../index.js';

const callers = {
  analyst: { allow: ['db.*'], deny: ['db.drop'] },
  offline: { allow: ['*'], grants: ['fs:*'] },
};
const skills = [
  skill('db.query', { requires: ['fs:read'] }),
  skill('db.drop'),
  skill('dbx.get', { requires: ['network'] }),
];

test.each([
  ['analyst', ['db.query']],
  ['offline', ['db.query', 'db.drop']],
  ['stranger', []],
  ['constructor', []],
  [undefined, []],
])('%s sees and may call exactly %j', async (caller, ids) => {
  const runtime = createRuntime({ skills, callers });
  expect(runtime.list({ caller }).map(({ id }) => id)).toEqual(ids);
  for (const { id } of skills)
    expect(codeOf(await runtime.execute(id, {}, { caller }))).toBe(
      ids.includes(id) ? 'ok' : 'PERMISSION_DENIED',
    );
});

test('a call that names no caller is "default"', async () => {
  const runtime = createRuntime({ skills, callers: { default: { allow: ['db.query'] } } });
  expect(runtime.list().map(({ id }) => id)).toEqual(['db.query']);
});

test('suggestions name only what the caller may use', async () => {
  const { error } = await createRuntime({ skills, callers }).execute(
    'db.drp',
    {},
    { caller: 'analyst' },
  );
  expect(JSON.stringify(error)).not.toContain('db.drop');
});

test('a context cannot carry options of the call path', async () => {
  const erase = skill('a.erase', { effect: 'destructive' });
  const result = await createRuntime({ skills: [erase] }).execute(
    'a.erase',
    { approve: true },
    { middleware: [], approve: true },
  );
  expect([codeOf(result), erase.runs]).toEqual(['APPROVAL_REQUIRED', []]);
});

describe('context.call', () => {
  const calling = (id, other, definition) =>
    skill(id, { ...definition, execute: (input, { call }) => call(other, input) });

  test("obeys the caller's rules", async () => {
    const runtime = createRuntime({ skills: [...skills, calling('db.via', 'db.drop')], callers });
    expect(codeOf((await runtime.execute('db.via', {}, { caller: 'analyst' })).data)).toBe(
      'PERMISSION_DENIED',
    );
    expect(codeOf((await runtime.execute('db.via', {}, { caller: 'offline' })).data)).toBe('ok');
  });

  test('refuses a cycle', async () => {
    const runtime = createRuntime({
      skills: [calling('a.one', 'a.two'), calling('a.two', 'a.one')],
    });
    expect((await runtime.execute('a.one', {})).data.data.error.message).toContain(
      'a.one → a.two → a.one',
    );
  });

  test("ends at the caller's deadline", async () => {
    const stopped = deferred();
    const inner = skill('a.inner', {
      timeoutMs: 600_000,
      execute: (_input, { onAbort }) => (onAbort(stopped.resolve), never()),
    });
    await createRuntime({ skills: [calling('a.outer', 'a.inner'), inner] }).execute(
      'a.outer',
      {},
      { timeoutMs: 300 },
    );
    expect((await stopped.promise).code).toMatch(/TIMEOUT|ABORTED/);
  });

  test('does not wait for the turn that its parent holds', async () => {
    const runtime = createRuntime({
      skills: [calling('a.outer', 'a.inner'), skill('a.inner')],
      limits: { concurrency: 1 },
    });
    expect(codeOf((await runtime.execute('a.outer', {})).data)).toBe('ok');
  });

  test('keeps a dry run dry', async () => {
    const write = skill('a.write', { effect: 'write' });
    await createRuntime({ skills: [calling('a.outer', 'a.write'), write] }).execute(
      'a.outer',
      {},
      { dryRun: true },
    );
    expect(write.runs).toEqual([]);
  });

  test('makes a write its parent’s commit point, so a retry cannot repeat it', async () => {
    const write = skill('a.write', { effect: 'write' });
    const execute = async (_input, context) => (
      await context.call('a.write', {}),
      failAsTold({ fail: 'DOWN' }, context)
    );
    const outer = skill('a.outer', { retry: { attempts: 3, baseDelayMs: 0 }, execute });
    const { error } = await createRuntime({ skills: [outer, write] }).execute('a.outer', {});
    expect([error.retryable, write.runs.length]).toEqual([false, 1]);
  });
});
