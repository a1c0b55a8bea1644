import { resolve } from 'node:path';
import type { HealthCheck } from '@agent-skills/contracts';
import type { Runtime, SkillSource } from '../runtime.js';
import { ConfigFile, findConfig, readConfig, type Config } from './config-file.js';
import { ConfiguredSupply, type SupplyOptions } from './configured-supply.js';
import type { Environment } from './environment.js';

export interface LoadOptions extends SupplyOptions {
  /** Skills to add to the configured ones. */
  readonly skills?: readonly SkillSource[];
  /** Loads only what this id needs. Other packages are loaded if a call names them, and not listed before. */
  readonly only?: string;
  /** Hears of each mount that fails now, and whose skills are so not listed. */
  readonly onMissing?: (check: HealthCheck) => void;
}

/** The named file, else the one in the working folder, else a configuration that says nothing. */
export async function loadConfig(path = findConfig(), env?: Environment): Promise<Config> {
  return path === undefined
    ? { ...ConfigFile.parse({}), baseDir: resolve() }
    : readConfig(path, env);
}

/**
 * Builds a runtime from a configuration file, or from what `loadConfig` read. It rejects with a
 * `SkillError` whose code is `CONFIG_INVALID` or `INCOMPATIBLE_SKILL_VERSION`.
 */
export async function loadRuntime(
  source?: string | Config,
  options: LoadOptions = {},
): Promise<Runtime> {
  const config = typeof source === 'object' ? source : await loadConfig(source, options.env);
  const supply = new ConfiguredSupply(config, options);
  const { runtime } = supply;
  try {
    for (const extra of options.skills ?? []) runtime.registry.add(extra);
    if (options.only !== undefined) await supply.providePackages(options.only);
    else for (const check of await supply.provideAll()) options.onMissing?.(check);
    return runtime;
  } catch (thrown) {
    await runtime.close().catch(() => undefined);
    throw thrown;
  }
}
