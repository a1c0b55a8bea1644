const { read, write } = process.getBuiltinModule('node:fs');

const LIFELINE = 3;

/**
 * Ends this process when its parent is gone, even deep in a query, where no JavaScript can run.
 *
 * The parent gives it a pipe on which nothing is sent, and a thread pool of one. That thread waits in
 * the read until the pipe breaks, and then does the write, which raises SIGPIPE. A worker thread
 * would add a quarter to the start-up time. On Windows, Node ends a child with its parent anyway.
 */
export function endWithParent(): void {
  if (process.platform === 'win32') return;
  const ignore = () => undefined;
  // Node ignores the signal until a listener comes and goes.
  process.on('SIGPIPE', ignore).off('SIGPIPE', ignore);
  read(LIFELINE, Buffer.alloc(1), 0, 1, null, ignore);
  write(LIFELINE, '.', ignore);
}
