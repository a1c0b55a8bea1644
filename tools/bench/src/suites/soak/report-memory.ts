// Preloaded into a watched process. At SIGUSR2 it collects garbage, and prints what it still holds.
import { readdirSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('SIGUSR2', () => {
    globalThis.gc?.();
    const { heapUsed, rss } = process.memoryUsage();
    const sample = {
      heapMb: heapUsed / 2 ** 20,
      residentMb: rss / 2 ** 20,
      handles: readdirSync('/proc/self/fd').length,
    };
    process.stdout.write(`memory ${JSON.stringify(sample)}\n`);
  });
