import { setTimeout as sleep } from 'node:timers/promises';
import { isSkillError, SkillError } from '@agent-skills/contracts';
import type { Controller } from '../devices/controller.js';
import type { WriteOptions } from '../devices/driver.js';
import { neverAborted } from '../devices/waiting.js';
import { isUnreachable, reasonOf } from '../errors.js';

export type Reset = NonNullable<Controller['reset']>;

const RETRY_MS = 200;
/** How long a release is still tried once the caller has gone. */
const RELEASE_AFTER_ABORT_MS = 15_000;

/**
 * Sends the reset once, and says whether the device acknowledged it: many go down first.
 * An abort only shortens a pulse. It must not cut the request, or the release could overtake it.
 */
export async function sendReset(
  device: Controller,
  reset: Reset,
  { signal, beforeSend }: WriteOptions,
): Promise<boolean> {
  const state = { sent: false };
  const options = {
    signal: neverAborted(),
    beforeSend() {
      beforeSend();
      state.sent = true;
    },
  };
  let acknowledged = true;
  try {
    await device.driver.write(reset.point, reset.raw, options);
  } catch (thrown) {
    if (!state.sent || (isSkillError(thrown) && thrown.applied === false)) throw thrown;
    if (!isUnreachable(thrown)) {
      if (reset.pulseMs !== undefined) await release(device, reset, signal);
      throw thrown;
    }
    acknowledged = false;
  }
  if (reset.pulseMs !== undefined) {
    if (acknowledged) await sleep(reset.pulseMs, undefined, { signal }).catch(() => undefined);
    await release(device, reset, signal);
  }
  return acknowledged;
}

// Unlike the press, this is safe to repeat, and the device may be restarting just now.
async function release(device: Controller, reset: Reset, signal: AbortSignal): Promise<void> {
  let giveUpAt = performance.now() + reset.backWithinMs;
  const options = { signal: neverAborted(), beforeSend: () => undefined };
  for (let attempt = 1; ; attempt++) {
    try {
      await device.driver.write(reset.point, false, options);
      return;
    } catch (thrown) {
      if (signal.aborted) giveUpAt = Math.min(giveUpAt, performance.now() + RELEASE_AFTER_ABORT_MS);
      if (attempt >= 3 && performance.now() > giveUpAt)
        throw new SkillError(
          'OUTCOME_UNKNOWN',
          `The reset pulse of ${device.name} could not be released: ${reasonOf(thrown)}.`,
          { hint: 'Tell the operator now: the reset signal may still be on.', cause: thrown },
        );
    }
    await sleep(RETRY_MS);
  }
}
