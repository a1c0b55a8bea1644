import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describeIfInstalled } from '@agent-skills/test-servers/core';
import { createProject, token } from './project.js';

const ways = [];
for (const file of readdirSync(new URL('ways', import.meta.url)))
  ways.push(...(await import(`./ways/${file}`)).default);

for (const way of ways) describeIfInstalled(way.programs ?? [], way.name, () => behaviours(way));

function behaviours(way) {
  let project, session, tag;
  const given = (feature) => (way.lacks?.includes(feature) ? () => undefined : test);
  const probe = (name, options) => session.call(`probe.${name}`, { tag }, options);
  const events = () => project.eventsOf(tag);
  const until = async (event) => {
    for (let tries = 0; !events().includes(event) && tries < 1500; tries++) await setTimeout(20);
    return events();
  };

  beforeAll(async () => {
    project = createProject();
    session = await way.open({ configPath: project.configPath, caller: 'agent' });
  });
  beforeEach(() => {
    tag = randomUUID();
  });
  afterAll(async () => {
    await session?.close?.();
    project.remove();
  });

  test('a real query gives exact values', async () => {
    const { data } = await session.call('db.query', {
      connectionId: 'shop',
      query: 'select * from orders',
    });
    expect(data).toMatchObject({
      rows: [['9007199254740993', '東京']],
      rowCount: 1,
      truncated: false,
    });
  });

  test('text arrives unchanged, null means absent, and the skill knows its caller', async () => {
    const text = 'naïve "日本" \\ $HOME\n\u2028😀';
    const { data } = await session.call('probe.echo', { text, times: null });
    expect(data).toEqual({ texts: [text], caller: 'agent' });
  });

  test('bad input names the field and the right spelling', async () => {
    const { error } = await session.call('probe.echo', { text: 'a', tiems: 2 });
    expect(error).toMatchObject({ code: 'INPUT_VALIDATION_FAILED', retryable: false });
    expect(error.message).toContain('did you mean "times"');
  });

  test('a declared error keeps its code, hint and details, and loses the secret', async () => {
    expect((await probe('refuse')).error).toEqual({
      code: 'REFUSED',
      message: 'The token [redacted] was refused.',
      retryable: false,
      hint: 'Ask for another.',
      details: { status: 401 },
    });
  });

  test('a crash is an INTERNAL_ERROR that gives nothing away', async () => {
    const outcome = await probe('crash');
    expect(outcome.error.code).toBe('INTERNAL_ERROR');
    expect(JSON.stringify(outcome)).not.toContain(token);
  });

  test('a read is retried', async () => {
    expect((await probe('flakyRead')).data).toEqual({ done: tag });
    expect(events()).toEqual(['tried', 'tried', 'tried']);
  });

  test('a write is not', async () => {
    expect((await probe('flakyWrite')).error).toMatchObject({ code: 'BUSY', retryable: false });
    expect(events()).toEqual(['acted']);
  });

  test('a deadline stops a read, and leaves the outcome of a write unknown', async () => {
    const [read, write] = await Promise.all([
      probe('slowRead'),
      session.call('probe.slowWrite', { tag: 'other' }),
    ]);
    expect(read.error).toMatchObject({ code: 'TIMEOUT', retryable: true });
    expect(await until('stopped')).toEqual(['started', 'stopped']);
    expect(write.error).toMatchObject({ code: 'OUTCOME_UNKNOWN', retryable: false });
  });

  test('a skill that the caller may not use is not offered', async () => {
    const names = (await session.list()).map((name) => name.replace('_', '.'));
    expect(names).toContain('probe.write');
    expect(names).not.toContain('probe.forbidden');
  });

  given('unknownNames')('a skill that the caller may not use does not run', async () => {
    // Where tools are offered by name, one that was not offered is simply unknown.
    expect((await probe('forbidden')).error.code).toMatch(
      /^(?:PERMISSION_DENIED|SKILL_NOT_FOUND)$/,
    );
    expect(events()).toEqual([]);
  });

  given('unknownNames')('an unknown skill names the closest', async () => {
    const { error } = await probe('wirte');
    expect(error.code).toBe('SKILL_NOT_FOUND');
    expect(error.hint).toMatch(/probe[._]write/);
  });

  test('a destructive call does not run without a yes', async () => {
    expect((await probe('erase')).error.code).toBe('APPROVAL_REQUIRED');
    expect(events()).toEqual([]);
  });

  given('approval')('a yes covers one call, and a no none', async () => {
    expect((await probe('erase', { approve: true })).data).toEqual({ done: tag });
    expect((await probe('erase', { approve: false })).error.code).toBe('APPROVAL_REQUIRED');
    expect(events()).toEqual(['acted']);
  });

  given('timeout')('a call can set its own deadline', async () => {
    expect((await probe('wait', { timeoutMs: 300 })).error.message).toContain('within 300 ms');
  });

  given('dryRun')('a dry run reports, and does nothing', async () => {
    expect((await probe('write', { dryRun: true })).data).toEqual({ would: tag });
    expect(events()).toEqual([]);
  });

  given('idempotency')('calls with one key run once, and refuse other input', async () => {
    const options = { idempotencyKey: tag };
    const outcomes = [
      ...(await Promise.all([probe('write', options), probe('write', options)])),
      await probe('write', options),
    ];
    expect(outcomes.map(({ data }) => data)).toEqual(Array(3).fill({ done: tag }));
    expect(events()).toEqual(['acted']);
    expect((await session.call('probe.write', { tag: 'other' }, options)).error.code).toBe(
      'IDEMPOTENCY_CONFLICT',
    );
  });

  given('cancel')('cancelling stops the work', async () => {
    const controller = new AbortController();
    const outcome = probe('wait', { signal: controller.signal }).catch(() => undefined);
    await until('started');
    controller.abort();
    expect((await outcome)?.error.code ?? 'ABORTED').toBe('ABORTED');
    expect(await until('stopped')).toEqual(['started', 'stopped']);
  });

  given('pictures')('a picture arrives whole', async () => {
    const { data } = await session.call('probe.picture', {});
    expect(data).toEqual({ image: { mediaType: 'image/png', base64: 'iVBORw0KGgo=' } });
  });
}
