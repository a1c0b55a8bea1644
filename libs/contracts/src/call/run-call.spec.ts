import { z } from 'zod';
import { failWith, makeSkill } from '../../test/make-skill.js';
import { isFailure, isSuccess } from '../index.js';

describe('a result', () => {
  it('carries the data, the time and the metadata', async () => {
    const result = await makeSkill({ version: '1.2.3' }).execute('hi', {
      requestId: 'r',
      traceId: 't',
    });
    expect(result).toStrictEqual({
      success: true,
      data: 'hi',
      durationMs: expect.any(Number),
      metadata: {
        skillId: 'test.run',
        version: '1.2.3',
        requestId: 'r',
        traceId: 't',
        attempts: 1,
      },
    });
    expect([isSuccess(result), isFailure(result)]).toEqual([true, false]);
  });

  it('cuts the middle out of a message that quotes a huge input', async () => {
    const execute = (name, context) => {
      throw context.error('BROKEN', `No point ${name} exists.`, { hint: `Rename ${name}.` });
    };
    const { error } = await makeSkill({ execute }).execute('😀'.repeat(50_000));
    expect(error.message).toMatch(/^No point 😀+… \(98017 characters left out\) …😀+ exists\.$/u);
    expect(error.hint.length).toBeLessThan(2_100);
  });

  it('keeps the cause in process and off the wire', async () => {
    const cause = new Error('inner');
    const { error } = await makeSkill({
      execute: failWith('BROKEN', { cause, hint: 'Mend it.', details: { n: 1n } }),
    }).execute(1);
    expect(error.cause).toBe(cause);
    expect(JSON.parse(JSON.stringify(error))).toEqual({
      code: 'BROKEN',
      message: 'It failed.',
      retryable: false,
      hint: 'Mend it.',
      details: { n: '1' },
    });
  });

  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  it.each([
    [undefined],
    [null],
    ['token-123'],
    [Symbol('x')],
    [Object.create(null)],
    [new TypeError('token-123')],
    [revoked.proxy],
  ])('is INTERNAL_ERROR, without the text, for undeclared throw %#', async (thrown) => {
    const throwNow = () => {
      throw thrown;
    };
    for (const execute of [throwNow, async () => throwNow()]) {
      const result = await makeSkill({ execute }).execute(1);
      expect(result.error.code).toBe('INTERNAL_ERROR');
      expect(JSON.stringify(result)).not.toContain('token-123');
    }
  });

  it('never has a code that the skill does not declare', async () => {
    const { error } = await makeSkill({ execute: failWith('toString') }).execute(1);
    expect(error).toMatchObject({
      code: 'INTERNAL_ERROR',
      message: expect.stringContaining('toString'),
    });
  });

  it('survives details that JSON cannot hold', async () => {
    const details = {};
    details.self = details;
    const { error } = await makeSkill({ execute: failWith('BROKEN', { details }) }).execute(1);
    expect(error).toEqual({ code: 'BROKEN', message: 'It failed.', retryable: false });
  });

  it('names the field of a wrong output, but not its value', async () => {
    const { error } = await makeSkill({ output: z.object({ n: z.number() }) }).execute({
      n: 'private',
    });
    expect(error).toMatchObject({
      code: 'OUTPUT_VALIDATION_FAILED',
      message: 'test.run returned invalid data. n: expected number (received a string)',
    });
  });

  it('leaves out output fields that the schema does not name', async () => {
    expect(
      (await makeSkill({ output: z.object({ n: z.number() }) }).execute({ n: 1, internal: 2 }))
        .data,
    ).toEqual({ n: 1 });
  });

  it.each([
    [{ timeoutMs: Number.NaN }],
    [{ timeoutMs: '5' }],
    [{ timeoutMs: 5n }],
    [{ signal: new AbortController() }],
  ])('refuses wrong options %#', async (options) => {
    expect((await makeSkill({}).execute(1, options)).error.code).toBe('INPUT_VALIDATION_FAILED');
  });

  it.each(['effect', 'target'])('is a failure when %s throws', async (part) => {
    const skill = makeSkill({
      [part]: () => {
        throw new Error('no');
      },
    });
    expect((await skill.execute(1)).error.code).toBe('INTERNAL_ERROR');
  });
});

describe('a dry run', () => {
  const acts = () => {
    throw new Error('acted');
  };

  it('calls the preview and validates its own output', async () => {
    const preview = { output: z.object({ would: z.number() }), execute: (would) => ({ would }) };
    const skill = makeSkill({ effect: 'write', execute: acts, preview });
    expect((await skill.preview(1)).data).toEqual({ would: 1 });
    expect((await skill.execute(1, { dryRun: true })).data).toEqual({ would: 1 });
    expect((await skill.preview('x')).error.code).toBe('OUTPUT_VALIDATION_FAILED');
  });

  it.each(['idempotent', 'write', 'destructive'])(
    'is refused by a skill that is %s and has no preview',
    async (effect) => {
      expect(await makeSkill({ effect, execute: acts }).preview(1)).toMatchObject({
        error: { code: 'PERMISSION_DENIED' },
        metadata: { attempts: 0 },
      });
    },
  );

  it('just runs a read', async () => {
    expect((await makeSkill({ effect: (input) => input }).preview('read')).data).toBe('read');
  });

  it('cannot commit', async () => {
    const preview = { output: z.unknown(), execute: (_input, { commit }) => commit() };
    expect((await makeSkill({ effect: 'write', preview }).preview(1)).error.code).toBe(
      'PERMISSION_DENIED',
    );
  });
});

describe('middleware', () => {
  it('runs in order, once, on parsed input', async () => {
    const seen = [];
    const note = (name) => async (call, next) => {
      seen.push([name, call.input, call.effect, call.target]);
      const result = await next();
      seen.push([name, call.committed]);
      return result;
    };
    const skill = makeSkill({
      input: z.string().trim(),
      effect: () => 'write',
      target: (input) => `host-${input}`,
    });
    await skill.execute(' a ', { middleware: [note('outer'), note('inner')] });
    await skill.execute(7, { middleware: [note('unreached')] });
    expect(seen).toEqual([
      ['outer', 'a', 'write', 'host-a'],
      ['inner', 'a', 'write', 'host-a'],
      ['inner', true],
      ['outer', true],
    ]);
  });

  it('can answer in place of the body', async () => {
    const result = await makeSkill({}).execute(1, {
      middleware: [(call) => call.fail('OVERLOADED', 'Later.')],
    });
    expect(result).toMatchObject({
      error: { code: 'OVERLOADED', retryable: true },
      metadata: { attempts: 0 },
    });
  });

  it('cannot run a body twice', async () => {
    const twice = async (_call, next) => {
      await next();
      return next();
    };
    expect((await makeSkill({}).execute(1, { middleware: [twice] })).metadata.attempts).toBe(1);
  });

  it('cannot make a call reject, or hide that a write happened', async () => {
    const after = async (_call, next) => {
      await next();
      throw new Error('no');
    };
    expect((await makeSkill({}).execute(1, { middleware: [after] })).error.code).toBe(
      'INTERNAL_ERROR',
    );
    expect(
      (await makeSkill({ effect: 'write' }).execute(1, { middleware: [after] })).error.code,
    ).toBe('OUTCOME_UNKNOWN');
  });
});

describe('the context', () => {
  it('passes on who calls, and progress', async () => {
    const progress = [];
    const who = { caller: 'bot', userId: 'u', sessionId: 's', idempotencyKey: 'k' };
    const execute = (_input, { caller, userId, sessionId, idempotencyKey, progress, log }) => {
      log.info({}, 'goes nowhere');
      progress({ completed: 1, total: 2 });
      return { caller, userId, sessionId, idempotencyKey };
    };
    const result = await makeSkill({ execute }).execute(1, {
      ...who,
      onProgress: (step) => progress.push(step),
    });
    expect([result.data, progress]).toEqual([who, [{ completed: 1, total: 2 }]]);
  });

  it('calls other skills only through a runtime', async () => {
    const skill = makeSkill({ execute: (input, { call }) => call('other.run', input) });
    expect((await skill.execute(1)).data.error.code).toBe('SKILL_NOT_FOUND');
    expect((await skill.execute(1, { call: async (id, input) => [id, input] })).data).toEqual([
      'other.run',
      1,
    ]);
  });
});

it('reads retry: null as absent', async () => {
  const result = await makeSkill({ execute: failWith('BUSY') }).execute(1, { retry: null });
  expect([result.error.code, result.metadata.attempts]).toEqual(['BUSY', 3]);
});
