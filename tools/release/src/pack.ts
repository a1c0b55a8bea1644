import { mkdirSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { findLibraries } from './libraries.js';
import { packageProblems } from './packages/check-package.js';
import { packLibrary } from './packages/pack-library.js';

const DESTINATION = 'dist/packages';
const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

rmSync(DESTINATION, { recursive: true, force: true });
mkdirSync(DESTINATION, { recursive: true });
for (const { root } of await findLibraries()) {
  const tarball = packLibrary(root, DESTINATION);
  console.log(relative('.', tarball));
  for (const problem of values.check ? await packageProblems(tarball) : []) {
    console.error(`  ${problem}`);
    process.exitCode = 1;
  }
}
