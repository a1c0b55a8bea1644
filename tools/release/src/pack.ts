import { mkdirSync, rmSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { shellLine } from '@agent-skills/kit/shell-line';
import { findLibraries, selectLibraries } from './libraries.js';
import { packageProblems } from './packages/check-package.js';
import { packLibrary } from './packages/pack-library.js';
import { fail } from './run.js';

const DESTINATION = 'dist/packages';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { check: { type: 'boolean' } },
    allowPositionals: true,
  });
  const libraries = selectLibraries(await findLibraries(), positionals);
  rmSync(DESTINATION, { recursive: true, force: true });
  mkdirSync(DESTINATION, { recursive: true });
  for (const { root } of libraries) {
    const tarball = packLibrary(root, DESTINATION);
    console.log(relative('.', tarball));
    for (const problem of values.check ? await packageProblems(tarball) : []) {
      console.error(`  ${problem}`);
      process.exitCode = 1;
    }
  }
  console.log(`\nIn your project: npm install ${shellLine([resolve(DESTINATION)])}/*.tgz`);
}

await main().catch(fail);
