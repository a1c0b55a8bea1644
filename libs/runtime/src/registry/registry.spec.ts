import { defineSkillSet } from '@agent-skills/contracts';
import { z } from 'zod';
import { codeOf, failAsTold, skill, thrownBy } from '../../test/skills.js';
import { createRuntime, toRuntime } from '../index.js';

const versioned = (version, execute = () => version) => skill('a.b', { version, execute });

test('versions stand side by side, and a range picks the newest that fits', async () => {
  const runtime = createRuntime({
    skills: ['1.2.0', '2.0.0', '1.10.0', '3.0.0-beta.1'].map((v) => versioned(v)),
  });
  const results = await Promise.all([
    runtime.execute('a.b', {}),
    runtime.execute('a.b@^1', {}),
    runtime.execute('a.b', {}, { version: '~1.2' }),
    runtime.execute('a.b@3.0.0-beta.1', {}),
  ]);
  expect(results.map(({ data }) => data)).toEqual(['2.0.0', '1.10.0', '1.2.0', '3.0.0-beta.1']);
  expect((await runtime.execute('a.b@^4', {})).error).toMatchObject({
    code: 'SKILL_NOT_FOUND',
    hint: 'Its versions are 3.0.0-beta.1, 2.0.0, 1.10.0, 1.2.0.',
  });
  expect(runtime.list().map(({ version }) => version)).toEqual(['2.0.0']);
});

test.each([
  [
    'a duplicate',
    { skills: [versioned('1.0.0'), versioned('1.0.0')] },
    'a.b@1.0.0 is registered twice',
  ],
  [
    'a factory that was not called',
    { skills: [() => undefined] },
    'must be a skill or a skill set',
  ],
  ['a misspelt option', { skills: [], calers: {} }, 'did you mean "callers"'],
  [
    'a misspelt approval rule',
    { skills: [skill('a.b')], approval: { require: ['a.c'] } },
    'matches no skill',
  ],
  [
    'a misspelt exception',
    { skills: [skill('a.b')], callers: { x: { allow: ['*'], deny: ['b.*'] } } },
    'callers.x.deny',
  ],
  [
    'a canary with nothing beside it',
    { skills: [versioned('2.0.0')], canaries: { 'a.b': { version: '2.0.0', share: 0.1 } } },
    'another one',
  ],
])('%s is refused at once', (_name, options, message) => {
  expect(thrownBy(() => createRuntime(options))).toMatchObject({
    code: 'CONFIG_INVALID',
    message: expect.stringContaining(message),
  });
});

test('a skill from an incompatible version of the contracts is refused when registered', () => {
  const future = Object.assign(skill('a.b'), { contractsVersion: '99.0.0' });
  expect(thrownBy(() => createRuntime({ skills: [future] })).code).toBe(
    'INCOMPATIBLE_SKILL_VERSION',
  );
});

test.each([undefined, null, 7, {}, '', '@', '__proto__', 'x'.repeat(1e6)])(
  'an odd id is not found (%#)',
  async (id) => {
    const result = await toRuntime(skill('a.b')).execute(id, {}, null);
    expect(codeOf(result)).toBe('SKILL_NOT_FOUND');
    expect(JSON.stringify(result).length).toBeLessThan(1000);
  },
);

test('a skill that lacks its configuration is not listed, and says what to add', async () => {
  const create = () => ({
    skills: { send: skill('m.send'), read: skill('m.read') },
    missingConfig: { read: 'Add imap.' },
  });
  const runtime = toRuntime(defineSkillSet({ name: 'm', config: z.object({}), create })());
  expect(runtime.list().map(({ id }) => id)).toEqual(['m.send']);
  expect(runtime.get('m.read')).toBeUndefined();
  expect((await runtime.execute('m.read', {})).error).toMatchObject({
    code: 'CONFIG_INVALID',
    hint: 'Add imap.',
  });
});

describe('a canary', () => {
  const users = Array.from({ length: 1000 }, (_, index) => `user-${index}`);
  const runtimeWith = (stable, trial) =>
    createRuntime({
      skills: [versioned('1.0.0', stable), versioned('2.0.0', trial)],
      canaries: { 'a.b': { version: '2.0.0', share: 0.2 } },
      breaker: false,
    });
  const versionsFor = async (runtime, input = () => ({})) => {
    const versions = [];
    for (const [index, userId] of users.entries())
      versions.push((await runtime.execute('a.b', input(index), { userId })).metadata.version);
    return versions;
  };

  test('gets its share of users, always the same ones', async () => {
    const runtime = runtimeWith();
    const versions = await versionsFor(runtime);
    expect(versions.filter((version) => version === '2.0.0').length / 1000).toBeCloseTo(0.2, 1);
    expect(await versionsFor(runtimeWith())).toEqual(versions);
    expect((await runtime.execute('a.b', {})).data).toBe('1.0.0');
  });

  test('is rolled back when it fails more', async () => {
    const runtime = runtimeWith(undefined, (_input, context) =>
      failAsTold({ fail: 'DOWN' }, context),
    );
    expect((await versionsFor(runtime)).filter((version) => version === '2.0.0')).toHaveLength(20);
    expect(runtime.canaries()).toMatchObject([{ rolledBack: true }]);
  });

  test('stays when both fail alike', async () => {
    const runtime = runtimeWith(failAsTold, failAsTold);
    await versionsFor(runtime, (index) => (index % 3 ? {} : { fail: 'DOWN' }));
    expect(runtime.canaries()).toMatchObject([{ rolledBack: false }]);
  });
});
