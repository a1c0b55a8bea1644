/** What the four skills' definitions have in common. */
export const skillDefaults = {
  category: 'documents',
  requires: ['fs:read'],
  timeoutMs: 300_000,
} as const;
