import { SkillError, type ErrorDeclarations } from '@agent-skills/contracts';

export const errors = {
  HOST_NOT_ALLOWED: { retryable: false, description: 'The operator has not allowed this host.' },
  NETWORK_ERROR: {
    retryable: true,
    description: 'The connection failed, or the body was cut short.',
  },
  CLIENT_ERROR: { retryable: false, description: 'The status was 4xx. 408 and 429 are retryable.' },
  SERVER_ERROR: { retryable: true, description: 'The status was 5xx.' },
  AUTH_FAILED: { retryable: false, description: 'No OAuth access token could be obtained.' },
  INVALID_RESPONSE: {
    retryable: false,
    description: 'The reply cannot be read or followed as asked.',
  },
} as const satisfies ErrorDeclarations;

export function invalidInput(message: string, hint?: string): SkillError {
  return new SkillError('INPUT_VALIDATION_FAILED', message, { hint });
}

export function invalidConfig(message: string, hint?: string, cause?: unknown): SkillError {
  return new SkillError('CONFIG_INVALID', message, { hint, cause });
}

/** What a library's error says. Under Jest, Node's own errors are no `instanceof Error`. */
export function reasonOf(thrown: unknown): string {
  return typeof thrown === 'object' && thrown !== null && 'message' in thrown
    ? String(thrown.message)
    : String(thrown);
}
