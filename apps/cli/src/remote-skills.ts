import { isSkillError, parseInput, SkillError } from '@agent-skills/contracts';
import type { Config, LoadOptions } from '@agent-skills/runtime';

/** Checks the configuration's `remotes`, and asks none of them yet. */
export async function remoteMounts({ remotes }: Config): Promise<LoadOptions['mounts']> {
  if (remotes === undefined || remotes === null) return undefined;
  const { mountRemotes, Remotes } = await import('@agent-skills/gateway/remote');
  const parsed = parseInput(Remotes, remotes, { name: 'remotes', quoteStrings: false });
  if (!parsed.success)
    throw new SkillError('CONFIG_INVALID', `"remotes" is not valid. ${parsed.message}`);
  const mounts = Object.entries(parsed.data).map(([name, remote]) => {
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
