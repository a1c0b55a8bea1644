// npm runs this when it packs the repository, as for `npm install git+…`. It leaves the command,
// with every skill and all that they need, in dist/cli: the one folder that the root package ships.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { exec, root } from './exec.js';
import { install } from './install.js';

const {
  npm_execpath = '',
  npm_command,
  npm_config_global,
  INIT_CWD,
  _PACOTE_NO_PREPARE_,
} = process.env;
const isDevelopmentInstall =
  npm_execpath.includes('pnpm') ||
  (INIT_CWD === root && ['install', 'ci'].includes(npm_command) && !npm_config_global);
// For a git dependency npm runs this twice, first while it installs the root's own dependencies.
if (isDevelopmentInstall || _PACOTE_NO_PREPARE_) process.exit(0);

// The user's choice of where to install must not reach the installs made here.
for (const key of ['global', 'location', 'prefix', 'local_prefix', 'omit', 'production'])
  delete process.env[`npm_config_${key}`];

const [stage, target] = [join(root, 'dist/stage'), join(root, 'dist/cli')];
for (const folder of [stage, target]) rmSync(folder, { recursive: true, force: true });
install();
exec('nx', ['run', 'cli:build'], { quiet: true });
exec(
  'pnpm',
  [
    '--filter=@agent-skills/cli',
    'deploy',
    '--prod',
    '--ignore-scripts',
    '--config.inject-workspace-packages=true',
    '--config.node-linker=hoisted',
    stage,
  ],
  { quiet: true },
);
// A copy, because pnpm's hard links crash npm as it packs.
cpSync(stage, target, { recursive: true, verbatimSymlinks: true });
rmSync(stage, { recursive: true });
