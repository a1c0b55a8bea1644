import {
  hasCommitPoint,
  type Middleware,
  type SkillCall,
  type SkillResult,
} from '@agent-skills/contracts';
import { scopeOf } from '../call/call-scope.js';
import { pause, remainingMs, waitUpTo, waitWithin } from '../call/wait.js';
import { DEFAULT_CALLER } from '../permission/callers.js';
import type { IdempotencyRecord, IdempotencyStore } from './idempotency-store.js';

type Next = () => Promise<SkillResult>;

const POLL_MS = 50;
/** For a store to take a result, and for the clocks of two machines to differ. */
const GRACE_MS = 5_000;
const EARLIER_CALL = 'an earlier call with the same idempotency key, which is still running';

/** Calls with the same caller and key run once, and share the result. */
export class Idempotency {
  /** The calls that this process has under way, so that their twins need not poll the store. */
  private readonly flights = new Map<
    string,
    { fingerprint: string; result: Promise<SkillResult> }
  >();

  constructor(
    private readonly store: IdempotencyStore,
    private readonly extraTimeMs: (call: SkillCall) => number,
  ) {}

  readonly middleware: Middleware = (call, next) =>
    call.options.idempotencyKey && !call.dryRun ? this.runOnce(call, next) : next();

  private async runOnce(call: SkillCall, next: Next): Promise<SkillResult> {
    const scope = scopeOf(call);
    const key = JSON.stringify([scope.caller ?? DEFAULT_CALLER, scope.idempotencyKey]);
    const fingerprint = `${call.skill.id}:${scope.inputHash}`;
    for (let flight; (flight = this.flights.get(key));) {
      if (flight.fingerprint !== fingerprint) return conflict(call);
      const result = await waitWithin(call, flight.result, EARLIER_CALL);
      // The first caller's patience, and its way of asking for approval, are not this one's.
      if (
        !result.success &&
        ['ABORTED', 'TIMEOUT', 'APPROVAL_REQUIRED'].includes(result.error.code)
      )
        continue;
      scope.replayed = true;
      return structuredClone(result);
    }
    const claimed = this.claimAndRun(call, next, key, fingerprint).finally(() =>
      this.flights.delete(key),
    );
    const failure = () => call.fail('ABORTED', 'The earlier call gave up before it started.');
    this.flights.set(key, { fingerprint, result: claimed.catch(failure) });
    return claimed;
  }

  private async claimAndRun(
    call: SkillCall,
    next: Next,
    key: string,
    fingerprint: string,
  ): Promise<SkillResult> {
    while (true) {
      const runsUntil = Date.now() + remainingMs(call) + this.extraTimeMs(call) + GRACE_MS;
      const writes = hasCommitPoint(call.effect);
      const mine = { fingerprint, runsUntil, writes, job: scopeOf(call).job };
      const earlier = await this.claim(call, key, mine);
      if (!earlier) return this.run(call, next, key, mine);
      if (earlier.fingerprint !== fingerprint) return conflict(call);
      if (typeof earlier.result === 'object') {
        scopeOf(call).replayed = true;
        return earlier.result;
      }
      if (earlier.result === 'dropped' || earlier.runsUntil < Date.now())
        return hasCommitPoint(call.effect)
          ? lostResult(call, earlier)
          : this.run(call, next, key, mine);
      await waitWithin(
        call,
        pause(undefined, Math.min(POLL_MS, remainingMs(call) + 1)),
        EARLIER_CALL,
      );
    }
  }

  private async claim(call: SkillCall, key: string, record: IdempotencyRecord) {
    const claim = Promise.resolve(this.store.claim(key, record));
    try {
      return await waitWithin(call, claim, 'the idempotency store');
    } catch (thrown) {
      // A claim that lands after its call gave up would look like a write that died.
      claim
        .then((earlier) => (earlier ? undefined : this.store.release(key, record)))
        .catch(() => undefined);
      throw thrown;
    }
  }

  private async run(
    call: SkillCall,
    next: Next,
    key: string,
    record: IdempotencyRecord,
  ): Promise<SkillResult> {
    const scope = scopeOf(call);
    const result = await next();
    try {
      const stored =
        result.success || scope.committed
          ? this.store.complete(key, { ...record, result })
          : this.store.release(key, record);
      await waitUpTo(undefined, GRACE_MS, stored, () => undefined);
    } catch {
      // The work is done, so its caller gets the result. The claim that stays keeps it from running again.
      scope.log?.error({}, 'The idempotency store did not take the result.');
    }
    return result;
  }
}

function conflict(call: SkillCall): SkillResult {
  return call.fail(
    'IDEMPOTENCY_CONFLICT',
    'This idempotency key was already used for another skill or input.',
    {
      hint: 'Use a new key for a new request, and the same input to repeat an earlier one.',
    },
  );
}

function lostResult(call: SkillCall, { result }: IdempotencyRecord): SkillResult {
  const what =
    result === 'dropped'
      ? 'has run, but its result is no longer kept'
      : 'started, and never reported back';
  return call.fail(
    'OUTCOME_UNKNOWN',
    `An earlier call with this idempotency key ${what}. It was not run again.`,
    {
      hint: 'Check whether it took effect. If it did not, use a new key.',
    },
  );
}
