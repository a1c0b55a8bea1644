import { isSkillError, SkillError } from '@agent-skills/contracts';
import type { Config, LoadOptions } from '@agent-skills/runtime';

/** Checks the configuration's `remotes`, and asks none of them yet. */
export async function remoteMounts({ remotes }: Config): Promise<LoadOptions['mounts']> {
  if (remotes === undefined || remotes === null) return undefined;
  const { mountRemotes, readRemotes } = await import('@agent-skills/gateway/remote');
  const mounts = Object.entries(readRemotes(remotes)).map(([name, remote]) => {
    const mount = () => mountRemotes({ [name]: remote }).catch(throwOwnError);
    return [name, mount] as const;
  });
  return Object.fromEntries(mounts);
}

// A server that is down is no mistake in the configuration, and may answer later.
function throwOwnError(thrown: unknown): never {
  const cause = isSkillError(thrown) ? thrown.cause : undefined;
  if (!isSkillError(cause) || cause.code === 'CONFIG_INVALID') throw thrown;
  throw new SkillError(cause.code, cause.message, { hint: cause.hint, retryable: true, cause });
}
