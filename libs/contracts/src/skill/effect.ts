/** What a call does to the world, weakest first. */
export const effects = ['read', 'idempotent', 'write', 'destructive'] as const;

export type Effect = (typeof effects)[number];

/** Whether doing it twice can do harm. */
export function hasCommitPoint(effect: Effect): boolean {
  return effect === 'write' || effect === 'destructive';
}
