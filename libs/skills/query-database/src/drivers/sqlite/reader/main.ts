// The reader process. Its start-up is part of a first query, so it imports as little as it can.
import { Worker } from 'node:worker_threads';
import type { ReadReply, ReadRequest } from '../messages.js';
import { locateFault } from './locate-fault.js';
import { openFile } from './open-file.js';
import { readPage } from './read-page.js';

// Nothing is ever written to standard input, so the read returns when the parent is gone, however it
// went. It takes a thread, since this one may be deep in a query by then.
const WATCHDOG = `try { require('fs').readSync(0, Buffer.alloc(1)); } finally { process.kill(process.pid, 'SIGKILL'); }`;
new Worker(WATCHDOG, { eval: true, env: {} });

process.on('message', (request: ReadRequest) => process.send?.(answer(request)));

function answer(request: ReadRequest): ReadReply {
  let database;
  try {
    database = openFile(request.path);
    return { page: readPage(database, request) };
  } catch (thrown) {
    const { message, code } = thrown as NodeJS.ErrnoException;
    const index = database && locateFault(database, request.text, message);
    return { failure: { message, code, index, isOpening: !database } };
  }
}
