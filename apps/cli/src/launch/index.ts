// Runs the bundle, from the code that V8 compiled for an earlier run if there is any.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import * as installed from './installed-files.js';

const bundle = new URL('../bundle.js', import.meta.url);
const source = readFileSync(bundle, 'latin1');
// V8 tells two sources apart only by their length, so the name holds the first line's hash. Only
// the functions that a run has used are kept, so it holds the command too.
const name = [
  source.slice(2, 18),
  process.version,
  process.arch,
  /^[a-z]+$/.exec(process.argv[2] ?? ''),
];
// Inside the package, where whoever can change it can change the code anyway.
const cache = new URL(`../../node_modules/.cache/compiled/${name.join('-')}`, import.meta.url);

const cachedData = unlessItFails(() => readFileSync(cache));
const script = new Script(source, { filename: bundle.href, cachedData });
if (!cachedData || script.cachedDataRejected)
  process.once('exit', (status) => {
    // Help, and a mistake in usage, end before most of the code has run.
    if (status < 2 && !process.argv.some((flag) => flag === '--help' || flag === '-h'))
      unlessItFails(keepCompiledCode);
  });
void (script.runInThisContext() as (files: typeof installed) => Promise<void>)(installed);

function keepCompiledCode(): void {
  const draft = new URL(`${cache.href}.${process.pid}`);
  mkdirSync(new URL('.', cache), { recursive: true });
  try {
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  } finally {
    rmSync(draft, { force: true });
  }
}

// An installation may be read-only, and then each start compiles afresh.
function unlessItFails<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
