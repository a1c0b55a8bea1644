import { runSuite, suiteNames } from './harness/find-suites.js';

const [name, ...args] = process.argv.slice(2);

if (name === undefined || args.length === 0) {
  console.error(`Usage: npm run eval -- <${suiteNames('evals').join(' | ')}> <data folder>`);
  process.exit(2);
}
await runSuite('evals', name, args);
