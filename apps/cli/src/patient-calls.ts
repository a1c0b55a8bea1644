import { setTimeout } from 'node:timers/promises';
import type { SkillResult } from '@agent-skills/contracts';
import type { CallContext, Runtime } from '@agent-skills/runtime';

/** A timer may fire a moment before the clock says that the pause is over. */
const MARGIN_MS = 5;

/**
 * Calls that wait out an open circuit, so that a few bad lines do not fail the thousands after
 * them. They wait once for each run of failures: a target that stays down must not stall the batch.
 */
export function patientCalls(
  runtime: Runtime,
  id: string,
  context: CallContext,
): (input: unknown) => Promise<SkillResult> {
  let mayWait = true;
  return async (input) => {
    let result = await runtime.execute(id, input, context);
    if (!result.success && result.error.code === 'CIRCUIT_OPEN' && mayWait) {
      const { retryAfterMs = 0 } = result.error;
      await setTimeout(retryAfterMs + MARGIN_MS, undefined, { signal: context.signal }).catch(
        () => undefined,
      );
      mayWait = false;
      result = await runtime.execute(id, input, context);
    }
    if (result.success) mayWait = true;
    return result;
  };
}
