import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { runSuite, suiteNames } from './harness/find-suites.js';

const [name, ...args] = process.argv.slice(2);

if (name === undefined) {
  // A process each, so that no suite runs on another's heap and compiled code.
  for (const suite of suiteNames('suites')) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), suite], { stdio: 'inherit' });
  }
} else {
  await runSuite('suites', name, args);
  console.log(
    `\nNode ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}.`,
  );
}
