import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exec, root } from './exec.js';

const read = (file) => readFileSync(join(root, file), 'utf8');
const STAMP = 'node_modules/.installed-lockfile';

/** Installs with the pinned pnpm, which npm fetches, unless this lockfile is installed already. */
export function install() {
  const wanted = createHash('sha256')
    .update(read('pnpm-lock.yaml'))
    .update(read('pnpm-workspace.yaml'))
    .digest('hex');
  if (existsSync(join(root, STAMP)) && read(STAMP) === wanted) return;
  console.error('Installing dependencies…');
  const { packageManager } = JSON.parse(read('package.json'));
  const pnpm = ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm'];
  exec('npm', [...pnpm, 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], {
    quiet: true,
  });
  writeFileSync(join(root, STAMP), wanted);
}
