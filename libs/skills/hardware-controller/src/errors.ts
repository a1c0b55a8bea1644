import { isSkillError, SkillError, type ErrorDeclarations } from '@agent-skills/contracts';

export const errors = {
  HARDWARE_UNREACHABLE: { retryable: true, description: 'The device does not answer.' },
  DEVICE_ERROR: { retryable: false, description: 'The device refused, or its answer is unusable.' },
} as const satisfies ErrorDeclarations;

export const resetErrors = {
  ...errors,
  VERIFY_FAILED: { retryable: false, description: 'The device does not show the change.' },
} as const satisfies ErrorDeclarations;

export const writeErrors = {
  ...resetErrors,
  POINT_NOT_WRITABLE: { retryable: false, description: 'The point is read-only.' },
  VALUE_OUT_OF_RANGE: {
    retryable: false,
    description: 'The value passes a limit, or the point cannot hold it exactly.',
  },
  INTERLOCK_OPEN: { retryable: false, description: 'Another point forbids this write now.' },
} as const satisfies ErrorDeclarations;

export function unreachable(message: string, cause?: unknown): SkillError {
  return new SkillError('HARDWARE_UNREACHABLE', message, {
    hint: 'Check that the device is on and connected, and that its configuration is right.',
    cause,
  });
}

const silences = new WeakSet();

/** No answer in time, as opposed to a connection that failed. */
export function silence(peer: string, timeoutMs: number): SkillError {
  const error = unreachable(`${peer} did not answer within ${timeoutMs} ms.`);
  silences.add(error);
  return error;
}

export function isSilence(thrown: unknown): thrown is SkillError {
  return isSkillError(thrown) && silences.has(thrown);
}

export function isUnreachable(thrown: unknown): boolean {
  return isSkillError(thrown) && thrown.code === 'HARDWARE_UNREACHABLE';
}

export function deviceError(message: string): SkillError {
  return new SkillError('DEVICE_ERROR', message);
}

/** The device said no, so a write did not happen. */
export function refusal(message: string): SkillError {
  return new SkillError('DEVICE_ERROR', message, { applied: false });
}

export function configError(message: string, hint?: string): SkillError {
  return new SkillError('CONFIG_INVALID', message, { hint });
}

/** What a library or the system threw, in a few words. */
export function reasonOf(thrown: unknown): string {
  const { message, code } = Object(thrown) as { message?: unknown; code?: unknown };
  const reason = typeof message === 'string' && message !== '' ? message : (code ?? thrown);
  return String(reason).replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}
