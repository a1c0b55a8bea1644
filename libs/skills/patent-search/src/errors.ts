import type { ErrorDeclarations } from '@agent-skills/contracts';

/** This package's own codes, such as `NOT_FOUND: { retryable: false }`. */
export const errors = {} as const satisfies ErrorDeclarations;
