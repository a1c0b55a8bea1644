import { defineSkill, EmailAddress, Image } from '@agent-skills/contracts';
import { codeBlocks, runExample } from '@agent-skills/doc-examples';
import { z } from 'zod';
import { createMockSkill } from '../index.js';

const real = (parts = {}) =>
  defineSkill({
    id: 'mail.send',
    description: 'Send.',
    input: z.object({ to: z.string(), copies: z.int().default(1) }),
    output: z.object({ id: z.string() }),
    errors: { DOWN: { retryable: true } },
    effect: 'write',
    execute: () => {
      throw new Error('the real body ran');
    },
    ...parts,
  });

it('answers with given data, validates like the real skill, and records calls', async () => {
  const mock = createMockSkill(real(), { id: 'm1' });
  expect(await mock.execute({ to: 'a' })).toMatchObject({
    data: { id: 'm1' },
    metadata: { skillId: 'mail.send' },
  });
  expect((await mock.execute({ too: 'a' })).error.code).toBe('INPUT_VALIDATION_FAILED');
  expect(mock.calls).toEqual([{ to: 'a', copies: 1 }]);
});

it('refuses an answer that the real skill could not give', async () => {
  expect((await createMockSkill(real(), { id: 1 }).execute({ to: 'a' })).error.code).toBe(
    'OUTPUT_VALIDATION_FAILED',
  );
});

it('can fail with a declared code', async () => {
  const mock = createMockSkill(real(), (_input, context) => {
    throw context.error('DOWN', 'Down.');
  });
  expect((await mock.execute({ to: 'a' })).error.code).toBe('DOWN');
});

it('prefers the example whose input matches', async () => {
  const mock = createMockSkill(
    real({ examples: ['a', 'b'].map((to) => ({ input: { to }, output: { id: to } })) }),
  );
  expect([(await mock.execute({ to: 'b' })).data, (await mock.execute({ to: 'c' })).data]).toEqual([
    { id: 'b' },
    { id: 'a' },
  ]);
});

it('makes up valid data and previews when there is no example', async () => {
  const output = z.object({
    at: z.iso.datetime(),
    n: z.int().min(5),
    kind: z.enum(['a']),
    tags: z.array(z.string().min(9)).min(2),
    picture: Image.nullable(),
    id: z.uuid(),
    to: EmailAddress,
  });
  const mock = createMockSkill(real({ output, preview: { output, execute: () => undefined } }));
  expect((await mock.execute({ to: 'a' })).error).toBeUndefined();
  expect((await mock.preview({ to: 'a' })).error).toBeUndefined();
});

it('says what to do when it cannot make up valid data', async () => {
  const { error } = await createMockSkill(
    real({ output: z.string().refine((text) => text === 'rare') }),
  ).execute({ to: 'a' });
  expect(error.hint).toContain('"output"');
});

it('runs the example in the README', async () => {
  const [example] = codeBlocks(new URL('../../README.md', import.meta.url));
  expect(await runExample(example)).toMatch(/pass 7\n.*fail 0/);
});
