import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { GatewayConfig } from '@agent-skills/gateway';
import { PackageLoader, type Config } from '@agent-skills/runtime';
import { builtIn } from './with-runtime.js';

export function keysFileOf(config: Config, gateway: GatewayConfig): string {
  return gateway.keysFile ?? join(config.baseDir, 'agent-skills.keys.json');
}

/** Finds the changelog of the package that has a skill. */
export function changelogFinder(config: Config): (skillId: string) => Promise<string | undefined> {
  const loader = new PackageLoader(config, { builtIn });
  return async (skillId) => {
    const key = loader.keys.find((candidate) => loader.claims(candidate, skillId));
    const entry = key === undefined ? undefined : loader.find(key)?.entry;
    if (entry === undefined) return undefined;
    let folder = dirname(entry);
    while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder))
      folder = dirname(folder);
    return readFile(join(folder, 'CHANGELOG.md'), 'utf8').catch(() => undefined);
  };
}
