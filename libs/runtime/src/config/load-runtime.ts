import { basename, resolve } from 'node:path';
import { checkReferences } from '../registry/check-references.js';
import type { SkillSupply } from '../registry/skill-supply.js';
import type { Runtime, SkillSource } from '../runtime.js';
import { SkillRuntime, type Collaborators } from '../skill-runtime.js';
import { ConfigFile, configFileNames, findConfig, readConfig, type Config } from './config-file.js';
import type { Environment } from './environment.js';
import { PackageLoader, type LoaderOptions } from './package-loader.js';

export interface LoadOptions extends LoaderOptions, Collaborators {
  /** Skills to add to the configured ones. */
  readonly skills?: readonly SkillSource[];
  /** Loads only what this id needs. Other packages are loaded if a call names them, and not listed before. */
  readonly only?: string;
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
    await (options.only === undefined ? supply.provideAll() : supply.provide(options.only));
    return runtime;
  } catch (thrown) {
    await runtime.close().catch(() => undefined);
    throw thrown;
  }
}

class ConfiguredSupply implements SkillSupply {
  readonly runtime: SkillRuntime;
  private readonly loader: PackageLoader;
  private readonly waiting: Set<string>;
  /** Loads run one after another, so that skills are registered in the order of the file. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly config: Config,
    options: LoadOptions,
  ) {
    this.loader = new PackageLoader(config, options);
    this.waiting = new Set(this.loader.keys);
    this.runtime = new SkillRuntime(config, options, this);
  }

  lacks(id: string): boolean {
    return (
      this.waiting.size > 0 &&
      typeof id === 'string' &&
      !this.runtime.registry.has(withoutRange(id))
    );
  }

  provide(idAndRange: string): Promise<void> {
    const id = withoutRange(idAndRange);
    const provided = this.queue.then(async () => {
      const { loader, waiting, runtime } = this;
      // A package with no manifest may hold any id, or another version of this one.
      const isSilent = (key: string) =>
        loader.find(key) !== undefined && !loader.find(key)?.manifest;
      const isClaimed = loader.keys.some((key) => loader.claims(key, id));
      await this.load([...waiting].filter((key) => loader.claims(key, id) || isSilent(key)));
      // With no package to claim it, the rest explain why: one is missing, or has a similar id.
      if (!isClaimed && !runtime.registry.has(id) && !loader.unconfiguredKeyFor(id))
        await this.load([...waiting]);
    });
    this.queue = provided.catch(() => undefined);
    return provided;
  }

  provideAll(): Promise<void> {
    return this.load([...this.waiting]);
  }

  hintFor(id: string): string | undefined {
    const key = this.loader.unconfiguredKeyFor(id);
    if (key === undefined) return undefined;
    const { path } = this.config;
    return path === undefined
      ? `Its package needs a configuration. Write ${String(configFileNames[0])} with: npx @agent-skills/cli init ${key}`
      : `Add "${key}" under "skills" in ${basename(path)}.`;
  }

  private async load(keys: readonly string[]): Promise<void> {
    const { loader, waiting, runtime, config } = this;
    const loaded = await Promise.all(keys.map((key) => loader.load(key)));
    for (const key of keys) waiting.delete(key);
    for (const source of loaded.flat()) runtime.registry.add(source);
    const comesLater = (pattern: string) =>
      [...waiting].some(
        (key) => /^[^.]*\*/.test(pattern) || !loader.find(key) || loader.claims(key, pattern),
      );
    checkReferences(config, runtime.registry, comesLater);
  }
}

function withoutRange(id: string): string {
  const at = id.indexOf('@');
  return at < 0 ? id : id.slice(0, at);
}
