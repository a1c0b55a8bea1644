import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Installs `peers/<suite>/package.json`, which is no part of the workspace, and returns its folder. */
export function installPeers(suite: string): string {
  const folder = fileURLToPath(new URL(`../../peers/${suite}`, import.meta.url));
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const stamp = join(folder, 'node_modules/.installed-manifest');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return folder;
  console.error(`Installing the peers of ${suite}…`);
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--ignore-scripts', '--no-package-lock', '--loglevel=error'],
    { stdio: ['ignore', 2, 2] },
  );
  writeFileSync(stamp, manifest);
  return folder;
}

/** Imports `peers/<suite>/index.js`: plain JavaScript, since the peers' types are absent at build time. */
export async function loadPeers<Exports>(suite: string): Promise<Exports> {
  return (await import(pathToFileURL(join(installPeers(suite), 'index.js')).href)) as Exports;
}
