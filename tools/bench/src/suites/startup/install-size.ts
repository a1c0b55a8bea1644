import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { manifestIn } from './workspace-packages.js';

const sizes = new Map<string, number>();

/** The bytes of each package that npm installs for this one, itself included, largest first. */
export function installedWith(folder: string): { name: string; bytes: number }[] {
  const folders = new Set([folder]);
  for (const found of folders) for (const needed of neededBy(found)) folders.add(needed);
  return [...folders]
    .map((found) => ({ name: manifestIn(found).name, bytes: sizeOfPackage(found) }))
    .sort((a, b) => b.bytes - a.bytes);
}

function neededBy(folder: string): string[] {
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } =
    manifestIn(folder);
  const names = [
    ...Object.keys({ ...dependencies, ...optionalDependencies }),
    ...Object.keys(peerDependencies ?? {}).filter(
      (name) => !peerDependenciesMeta?.[name]?.optional,
    ),
  ];
  const places = createRequire(join(folder, 'index.js')).resolve.paths('@any/package') ?? [];
  return names.flatMap((name) => {
    const found = places.map((place) => join(place, name)).find(existsSync);
    return found === undefined ? [] : [realpathSync(found)];
  });
}

function sizeOfPackage(folder: string): number {
  const isInstalled = folder.includes(`${sep}node_modules${sep}`);
  const { files = [] } = manifestIn(folder);
  const packed = isInstalled ? ['.'] : ['package.json', 'README.md', 'LICENSE', ...files];
  const size = sizes.get(folder) ?? sum(packed.map((path) => sizeOf(join(folder, path))));
  sizes.set(folder, size);
  return size;
}

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  const names = readdirSync(path).filter(
    (name) => !['node_modules', '.tsbuildinfo'].includes(name),
  );
  return sum(names.map((name) => sizeOf(join(path, name))));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
