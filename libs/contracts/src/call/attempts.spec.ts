import { getEventListeners } from 'node:events';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { failWith, makeSkill, never } from '../../test/make-skill.js';
import { performance } from 'node:perf_hooks';

beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
  jest.spyOn(performance, 'now').mockImplementation(() => Date.now());
  jest.spyOn(Math, 'random').mockReturnValue(1);
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

/** Runs the clock until the call ends, and checks that it left no timer. */
async function settle(running) {
  let result;
  void running.then((value) => (result = value));
  await jest.advanceTimersByTimeAsync(0);
  while (!result) await jest.advanceTimersToNextTimerAsync();
  expect(jest.getTimerCount()).toBe(0);
  return result;
}

const outcome = ({ error, metadata, durationMs }) => [
  error?.code ?? 'success',
  metadata.attempts,
  durationMs,
];

describe('the deadline', () => {
  it('ends a body that ignores it, and tells the body', async () => {
    const told = [];
    let context;
    const execute = (_input, given) => {
      context = given;
      given.onAbort(() => {
        throw new Error('a broken clean-up');
      });
      given.onAbort(({ code }) => told.push(code));
      given.onAbort(() => told.push('removed'))();
      return never();
    };
    const result = await settle(makeSkill({ execute }).execute(1, { timeoutMs: 250 }));
    expect(outcome(result)).toEqual(['TIMEOUT', 1, 250]);
    expect(told).toEqual(['TIMEOUT']);
    expect(context.signal.reason.code).toBe('TIMEOUT');
  });

  it('is the call’s, else the configuration’s, else the definition’s, else 30 s', async () => {
    const defined = makeSkill({ execute: never, timeoutMs: 300 });
    const configured = defined.with({ timeoutMs: 200 });
    expect((await settle(makeSkill({ execute: never }).execute(1))).durationMs).toBe(30_000);
    expect((await settle(defined.execute(1))).durationMs).toBe(300);
    expect((await settle(configured.execute(1))).durationMs).toBe(200);
    expect((await settle(configured.execute(1, { timeoutMs: 100 }))).durationMs).toBe(100);
  });

  it('starts no body once it has passed', async () => {
    expect(outcome(await settle(makeSkill({}).execute(1, { timeoutMs: 0 })))).toEqual([
      'TIMEOUT',
      0,
      0,
    ]);
  });

  it('may be infinite', async () => {
    const execute = () => new Promise((resolve) => setTimeout(resolve, 86_400_000));
    expect((await settle(makeSkill({ execute }).execute(1, { timeoutMs: Infinity }))).success).toBe(
      true,
    );
  });

  it('counts time spent in middleware, unless that moves it', async () => {
    const wait = (extraMs) => async (call, next) => {
      await new Promise((resolve) => setTimeout(resolve, 60));
      call.deadline += extraMs;
      return next();
    };
    const run = (extraMs) =>
      settle(
        makeSkill({ execute: never }).execute(1, { timeoutMs: 100, middleware: [wait(extraMs)] }),
      );
    expect([(await run(0)).durationMs, (await run(60)).durationMs]).toEqual([100, 160]);
  });
});

describe('an abort', () => {
  it('starts no body if it came first', async () => {
    expect(
      outcome(
        await settle(makeSkill({ effect: 'write' }).execute(1, { signal: AbortSignal.abort() })),
      ),
    ).toEqual(['ABORTED', 0, 0]);
  });

  it.each([
    ['a body', never],
    ['a backoff', failWith('BUSY')],
  ])('ends %s', async (_name, execute) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 40);
    expect(
      outcome(await settle(makeSkill({ execute }).execute(1, { signal: controller.signal }))),
    ).toEqual(['ABORTED', 1, 40]);
  });

  it('costs a shared signal one listener, and none afterwards', async () => {
    const { signal } = new AbortController();
    const calls = Array.from({ length: 50 }, () =>
      makeSkill({ execute: never }).execute(1, { signal, timeoutMs: 10 }),
    );
    await jest.advanceTimersByTimeAsync(0);
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    await settle(Promise.all(calls));
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  });
});

describe('retries', () => {
  it.each(['read', 'idempotent'])('of a %s back off, three attempts in all', async (effect) => {
    expect(
      outcome(await settle(makeSkill({ effect, execute: failWith('BUSY') }).execute(1))),
    ).toEqual(['BUSY', 3, 300]);
  });

  it('have jitter, and a longest delay', async () => {
    Math.random.mockReturnValue(0);
    const retry = { attempts: 4, baseDelayMs: 100, maxDelayMs: 200 };
    expect(
      outcome(await settle(makeSkill({ execute: failWith('BUSY') }).execute(1, { retry }))),
    ).toEqual(['BUSY', 4, 250]);
  });

  it('stop at the first success', async () => {
    const execute = (input, context) =>
      context.attempt < 2 ? failWith('BUSY')(input, context) : 'done';
    expect(outcome(await settle(makeSkill({ execute }).execute(1)))).toEqual(['success', 2, 100]);
  });

  it.each([[failWith('BROKEN')], [failWith('BUSY', { retryable: false })]])(
    'skip what is not retryable %#',
    async (execute) => {
      expect((await settle(makeSkill({ execute }).execute(1))).metadata.attempts).toBe(1);
    },
  );

  it('obey retryAfterMs, and answer at once when it is past the deadline', async () => {
    const skill = makeSkill({ execute: failWith('BUSY', { retryAfterMs: 1_000 }) });
    expect(outcome(await settle(skill.execute(1)))).toEqual(['BUSY', 3, 2_000]);
    expect(await settle(skill.execute(1, { timeoutMs: 900 }))).toMatchObject({
      durationMs: 0,
      error: { retryable: true, retryAfterMs: 1_000 },
    });
  });
});

describe.each(['write', 'destructive'])('the commit point of a %s', (effect) => {
  const run = (parts, options?) =>
    settle(makeSkill({ effect, ...parts }).execute(1, { timeoutMs: 1_000, ...options }));
  const afterCommit = (body, note?) => ({
    explicitCommit: true,
    execute: (input, context) => {
      context.commit(note);
      return body(input, context);
    },
  });

  it.each([[never], [() => Promise.reject(new Error('lost'))], [failWith('TIMEOUT')]])(
    'makes what is inconclusive unknown %#',
    async (execute) => {
      expect(await run({ execute })).toMatchObject({
        error: {
          code: 'OUTCOME_UNKNOWN',
          retryable: false,
          hint: expect.stringContaining('Check'),
        },
        metadata: { attempts: 1 },
      });
    },
  );

  it('makes an abort unknown', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 5);
    expect((await run({ execute: never }, { signal: controller.signal })).error.code).toBe(
      'OUTCOME_UNKNOWN',
    );
  });

  it('passes on the body’s note on how to check', async () => {
    const note = { hint: 'Look in Sent.', details: { id: 7 } };
    expect((await run(afterCommit(never, note))).error).toMatchObject({
      code: 'OUTCOME_UNKNOWN',
      ...note,
    });
  });

  it('keeps a declared error, but neither retries it nor invites a retry', async () => {
    expect(await run({ execute: failWith('BUSY') })).toMatchObject({
      error: { code: 'BUSY', retryable: false },
      metadata: { attempts: 1 },
    });
  });

  it.each([[failWith('REFUSED')], [failWith('BUSY', { applied: false })]])(
    'retries what was not applied %#',
    async (body) => {
      expect(await run(afterCommit(body))).toMatchObject({
        error: { retryable: true },
        metadata: { attempts: 3 },
      });
    },
  );

  it('retries a repeatable error, and stays unknown until an attempt gets an answer', async () => {
    const lost = failWith('OUTCOME_UNKNOWN', { repeatable: true });
    const then = (later) =>
      run(afterCommit((input, context) => (context.attempt === 1 ? lost : later)(input, context)));
    expect(outcome(await then(() => 'done'))).toEqual(['success', 2, 100]);
    expect(outcome(await then(failWith('BROKEN')))).toEqual(['BROKEN', 2, 100]);
    expect(outcome(await then(lost))).toEqual(['OUTCOME_UNKNOWN', 3, 300]);
    expect(outcome(await then(failWith('REFUSED')))).toEqual(['OUTCOME_UNKNOWN', 3, 300]);
  });

  it('fails and retries like a read before an explicit commit', async () => {
    expect(outcome(await run({ explicitCommit: true, execute: failWith('BUSY') }))).toEqual([
      'BUSY',
      3,
      300,
    ]);
    expect(outcome(await run({ explicitCommit: true, execute: never }))).toEqual([
      'TIMEOUT',
      1,
      1_000,
    ]);
  });

  it('cannot be passed once the call is over', async () => {
    let context;
    await run({ explicitCommit: true, execute: (_input, given) => ((context = given), never()) });
    expect(() => context.commit()).toThrow('did not finish');
  });

  it('cannot be passed by a body that computed past its deadline', async () => {
    const execute = (_input, { commit }) => {
      jest.setSystemTime(Date.now() + 2_000);
      commit();
    };
    expect((await run({ explicitCommit: true, execute })).error.code).toBe('TIMEOUT');
  });

  it('never lets the effect happen twice, or be reported as safe to repeat', async () => {
    const step = fc.record({
      commits: fc.boolean(),
      ends: fc.constantFrom('return', 'hang', 'crash', 'BUSY', 'BROKEN', 'REFUSED', 'TIMEOUT'),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 3 }), async (steps) => {
        let applied = 0;
        const execute = async (input, context) => {
          const { commits, ends } = steps[context.attempt - 1];
          if (commits) context.commit();
          if (commits && ends !== 'REFUSED') applied += 1;
          if (ends === 'crash') throw new Error('crash');
          return ends === 'return' ? 1 : ends === 'hang' ? never() : failWith(ends)(input, context);
        };
        const result = await run({ explicitCommit: true, execute });
        expect(applied).toBeLessThanOrEqual(result.error?.retryable ? 0 : 1);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
