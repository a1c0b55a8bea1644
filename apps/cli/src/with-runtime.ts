import { fileURLToPath } from 'node:url';
import {
  createLogger,
  loadConfig,
  loadRuntime,
  logLevels,
  type BuiltInPackages,
  type LoadOptions,
  type Runtime,
} from '@agent-skills/runtime';
import manifest from '../package.json' with { type: 'json' };
import { UsageError } from './exit-status.js';
import type { Flags } from './flags.js';
import { remoteSkills } from './remote-skills.js';

/** The skills that the command brings with it are its dependencies. */
export const builtIn: BuiltInPackages = {
  names: Object.keys(manifest.dependencies).filter((name) =>
    name.startsWith('@agent-skills/skill-'),
  ),
  folder: fileURLToPath(new URL('..', import.meta.url)),
};

/** Loads the runtime that the flags name, and closes it after `use`. */
export async function withRuntime<Result>(
  flags: Flags,
  options: LoadOptions,
  use: (runtime: Runtime) => Result | Promise<Result>,
): Promise<Result> {
  const config = await loadConfig(flags.config);
  const runtime = await loadRuntime(config, {
    skills: await remoteSkills(config),
    builtIn,
    logger: loggerFor(flags),
    ...options,
  });
  try {
    return await use(runtime);
  } finally {
    // The results are out, and a connection that will not close changes none of them.
    await runtime.close().catch(() => undefined);
  }
}

export function loggerFor({ 'log-level': given = 'silent' }: Flags) {
  const level = logLevels.find((known) => known === given);
  if (!level) throw new UsageError(`--log-level must be one of ${logLevels.join(', ')}.`);
  return level === 'silent' ? undefined : createLogger(level);
}
