import type { UsageQuery, UsageStore } from '@agent-skills/runtime';
import { z } from 'zod';
import type { UsageRow } from '../api.js';
import { MICROS } from './count-usage.js';
import { currentPeriod, DAY_MS } from './period.js';

/** The default is this month so far. */
export const UsagePeriod = z
  .object({
    from: z.iso.date().optional(),
    to: z.iso.date().default(() => currentPeriod('day').name),
  })
  .transform(({ to, from = `${to.slice(0, 7)}-01` }) => ({ from, to }))
  .refine(
    ({ from, to }) => from <= to && Date.parse(to) - Date.parse(from) <= 366 * DAY_MS,
    '"to" must be 0 to 366 days after "from"',
  );

/** One row for each caller and skill. */
export async function sumUsage(store: UsageStore, query: UsageQuery): Promise<UsageRow[]> {
  const sums = new Map<
    string,
    { caller: string; skillId: string; calls: number; errors: number; micros: number }
  >();
  for (const { caller, skillId, calls, errors, costMicros } of await store.list(query)) {
    const key = `${caller} ${skillId}`;
    const sum = sums.get(key) ?? { caller, skillId, calls: 0, errors: 0, micros: 0 };
    sums.set(key, {
      ...sum,
      calls: sum.calls + calls,
      errors: sum.errors + errors,
      micros: sum.micros + costMicros,
    });
  }
  return [...sums]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { micros, ...sum }]) => ({ ...sum, cost: micros / MICROS }));
}
