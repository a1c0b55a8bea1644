import type { Config, SkillSource } from '@agent-skills/runtime';

/** The sets of the configuration's `remotes`. The gateway's code is loaded only if there are any. */
export async function remoteSkills({ remotes }: Config): Promise<SkillSource[]> {
  if (remotes === undefined || remotes === null) return [];
  return (await import('@agent-skills/gateway/remote')).mountRemotes(remotes);
}
