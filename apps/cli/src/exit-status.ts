import type { SkillResult } from '@agent-skills/contracts';

export const exitStatus = { success: 0, failure: 1, usage: 2 } as const;

export function statusOf(result: SkillResult): number {
  if (result.success) return exitStatus.success;
  return result.error.code === 'CONFIG_INVALID' ? exitStatus.usage : exitStatus.failure;
}

/** A mistake on the command line. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}
