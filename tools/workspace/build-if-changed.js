import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exec, root } from './exec.js';

const SOURCES = ['apps', 'libs', 'tools', 'nx.json', 'tsconfig.base.json', 'pnpm-lock.yaml'];

/** Nx takes seconds to find that nothing changed, so it is asked only when some file did. */
export function buildIfChanged(projects) {
  const stamp = join(root, `node_modules/.built-${projects.replace('*', 'all')}`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint()) return;
  console.error('Building…');
  exec('nx', ['run-many', '-t', 'build', '-p', projects, '--output-style=static'], { quiet: true });
  writeFileSync(stamp, fingerprint());
}

// Built files count too, so that one that was deleted is built again.
function fingerprint() {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    for (const name of readdirSync(path)) if (name !== 'node_modules') add(join(path, name));
  };
  for (const source of SOURCES) add(join(root, source));
  return hash.digest('hex');
}
