import { join } from 'node:path';
import { exec, root } from './exec.js';
import { install } from './install.js';

const [name, ...args] = process.argv.slice(2);

const runMany = (target) =>
  exec('nx', ['run-many', '-t', target, '--output-style=static', ...args]);

/** Builds a project and what it needs, then runs one of its files where the user stands. */
function buildAndRun(project, file) {
  console.error('Building…');
  exec('nx', ['run', `${project}:build`], { quiet: true });
  exec(process.execPath, [join(root, file), ...args], { cwd: process.env.INIT_CWD });
}

const commands = {
  start: () => buildAndRun('tour', 'apps/tour/dist/main.js'),
  bench: () => buildAndRun('bench', 'tools/bench/dist/bench.js'),
  eval: () => buildAndRun('bench', 'tools/bench/dist/eval.js'),
  build: () => runMany('build'),
  test: () => runMany('test'),
  lint: () => runMany('lint'),
  typecheck: () => runMany('typecheck'),
  format: () =>
    exec('prettier', [...(args.length > 0 ? args : ['--write']), '--log-level=warn', '.']),
  nx: () => exec('nx', args),
};

install();
commands[name]();
