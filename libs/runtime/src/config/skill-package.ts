import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { PackageManifest, SkillError } from '@agent-skills/contracts';

/** A skill package on disk, known without loading it. */
export interface SkillPackage {
  /** Its key under `skills`. */
  readonly key: string;
  readonly name: string;
  /** The module to import. */
  readonly entry: string;
  /** Absent when it has no `agentSkills` key, so that any id may be its. */
  readonly manifest?: PackageManifest;
  readonly contractsRange?: string;
}

interface PackageJson {
  readonly main?: string;
  readonly exports?: unknown;
  readonly agentSkills?: unknown;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

const OWN_PREFIX = '@agent-skills/skill-';

export function isLocalKey(key: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(key) || isAbsolute(key);
}

export function packageNameOf(key: string): string {
  return key.startsWith('@') || isLocalKey(key) ? key : OWN_PREFIX + key;
}

export function keyOf(packageName: string): string {
  return packageName.startsWith(OWN_PREFIX) ? packageName.slice(OWN_PREFIX.length) : packageName;
}

/** Looks beside the first of `folders`, as Node would, then beside the next. */
export function findPackage(
  key: string,
  folders: readonly [string, ...string[]],
): SkillPackage | undefined {
  const name = packageNameOf(key);
  const candidates = isLocalKey(key)
    ? [resolve(folders[0], key.replaceAll('\\', '/'))]
    : folders.flatMap(moduleFolders).map((modules) => join(modules, name));
  const location = candidates.find(existsSync);
  if (location === undefined) return undefined;
  if (statSync(location).isFile()) return { key, name, entry: location };
  const { main, exports, agentSkills, peerDependencies } = readPackageJson(location);
  const index = existsSync(join(location, 'index.mjs')) ? 'index.mjs' : 'index.js';
  return {
    key,
    name,
    entry: join(location, mainExport(exports) ?? main ?? index),
    manifest: PackageManifest.safeParse(agentSkills).data,
    contractsRange: peerDependencies?.['@agent-skills/contracts'],
  };
}

/** The scoped packages with an `agentSkills` key that can be imported from this folder. */
export function findInstalledPackages(folder: string): SkillPackage[] {
  const names = moduleFolders(folder)
    .filter(existsSync)
    .flatMap((modules) =>
      readdirSync(modules)
        .filter((scope) => scope.startsWith('@'))
        .flatMap((scope) => readdirSync(join(modules, scope)).map((name) => `${scope}/${name}`)),
    );
  return [...new Set(names)].flatMap((name) => {
    const found = findPackage(keyOf(name), [folder]);
    return found?.manifest ? [found] : [];
  });
}

function moduleFolders(folder: string): string[] {
  return createRequire(join(resolve(folder), 'index.js')).resolve.paths('@any/package') ?? [];
}

function readPackageJson(folder: string): PackageJson {
  const path = join(folder, 'package.json');
  try {
    return existsSync(path)
      ? (JSON.parse(new TextDecoder().decode(readFileSync(path))) as PackageJson)
      : {};
  } catch (cause) {
    throw new SkillError('CONFIG_INVALID', `${path} is not valid JSON.`, { cause });
  }
}

// Node 20 can resolve from another folder only as `require` would, which misses ESM-only packages.
function mainExport(exports: unknown): string | undefined {
  if (typeof exports === 'string') return exports;
  if (typeof exports !== 'object' || exports === null) return undefined;
  return Object.entries(exports)
    .filter(([key]) => ['.', 'node', 'import', 'default'].includes(key) || Array.isArray(exports))
    .map(([, target]) => mainExport(target))
    .find((target) => target !== undefined);
}
