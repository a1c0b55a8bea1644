import { DEFAULT_CALLER, matcher, type Runtime, type UsageStore } from '@agent-skills/runtime';
import { currentPeriod } from './period.js';

export const MICROS = 1e6;

/**
 * Adds each call that this runtime runs to the store, and returns a function that stops it. A call
 * that succeeds costs the price of its id, or else of the longest pattern that matches it.
 */
export function countUsage(
  runtime: Runtime,
  store: UsageStore,
  prices: Readonly<Record<string, number>> = {},
): () => void {
  const patterns = Object.keys(prices).sort((a, b) => b.length - a.length);
  const microsById = new Map<string, number>();
  const priceOf = (id: string) => {
    let micros = microsById.get(id);
    if (micros === undefined) {
      const pattern = patterns.includes(id)
        ? id
        : patterns.find((candidate) => matcher([candidate])(id));
      microsById.set(
        id,
        (micros = pattern === undefined ? 0 : Math.round((prices[pattern] ?? 0) * MICROS)),
      );
    }
    return micros;
  };
  return runtime.onCall(({ caller = DEFAULT_CALLER, skillId, status, attempts }) => {
    if (attempts === 0) return;
    const failed = status === 'error';
    store.add({
      day: currentPeriod('day').name,
      caller,
      skillId,
      calls: 1,
      errors: Number(failed),
      costMicros: failed ? 0 : priceOf(skillId),
    });
  });
}
