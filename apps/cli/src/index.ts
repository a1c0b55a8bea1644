import { exitStatus } from './exit-status.js';
import { main } from './main.js';

// Standard output carries results or a protocol, so a skill's stray `console.log` must not reach it.
console.log = console.info = console.debug = console.error;
// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
// Node would end quietly, with status 0, if the command waited for what can never happen.
process.once('beforeExit', () => {
  console.error('The command stopped: a package waits for something that will never happen.');
  process.exitCode = exitStatus.failure;
});

void main(process.argv.slice(2)).then((status) => {
  // A body that ignored its deadline would otherwise keep the process alive.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(status)));
});
