import { fileURLToPath } from 'node:url';
import {
  createLogger,
  loadConfig,
  loadRuntime,
  logLevels,
  waitUpTo,
  type BuiltInPackages,
  type LoadOptions,
  type Runtime,
} from '@agent-skills/runtime';
import manifest from '../package.json' with { type: 'json' };
import { UsageError } from './exit-status.js';
import type { Flags } from './flags.js';
import { remoteMounts } from './remote-skills.js';
import { harmless } from './terminal/style.js';

const CLOSE_WITHIN_MS = 10_000;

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
    mounts: await remoteMounts(config),
    onMissing: ({ message = '', hint = '' }) =>
      console.error(harmless(`${message} Its skills are left out until it answers. ${hint}`)),
    builtIn,
    logger: loggerFor(flags),
    ...options,
  });
  try {
    return await use(runtime);
  } finally {
    // The results are out, and a connection that will not close changes none of them.
    await waitUpTo(undefined, CLOSE_WITHIN_MS, runtime.close(), () => undefined).catch(
      () => undefined,
    );
  }
}

export function loggerFor({ 'log-level': given = 'silent' }: Flags) {
  const level = logLevels.find((known) => known === given);
  if (!level) throw new UsageError(`--log-level must be one of ${logLevels.join(', ')}.`);
  return level === 'silent' ? undefined : createLogger(level);
}
