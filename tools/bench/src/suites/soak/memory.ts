import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '@agent-skills/test-servers/core';
import { printTable } from '../../harness/index.js';

/** How much each may grow from the middle third of a run to its last. */
const ALLOWED_GROWTH = { heapMb: 3, residentMb: 40, handles: 15 };

type Sample = typeof ALLOWED_GROWTH;

/** Node's flags for a process that is to be watched. */
export const WATCHED = ['--expose-gc', '--import', import.meta.resolve('./report-memory.js')];

/** Follows the memory and handles of processes that are never killed. */
export class MemoryWatch {
  private readonly samples = new Map<string, Sample[]>();

  constructor(private readonly processes: Readonly<Record<string, ServerProcess>>) {}

  async sample(): Promise<void> {
    for (const [name, server] of Object.entries(this.processes)) {
      const { pid, output } = server;
      if (pid === undefined) throw new Error(`The ${name} is not running.\n${output}`);
      server.output = '';
      process.kill(pid, 'SIGUSR2');
      let json: string | undefined;
      for (let waitedMs = 0; !(json = /^memory (.*)\n/m.exec(server.output)?.[1]); waitedMs += 50) {
        if (waitedMs > 30_000) throw new Error(`The ${name} does not answer.\n${output}`);
        await sleep(50);
      }
      this.samples.set(name, [...(this.samples.get(name) ?? []), JSON.parse(json) as Sample]);
    }
  }

  /** Prints the figures, and gives what grew. Bursts come and go, but a leak raises the floor. The first third warms up. */
  report(): string[] {
    const rows = [...this.samples].flatMap(([name, samples]) =>
      (Object.keys(ALLOWED_GROWTH) as (keyof Sample)[]).map((figure) => {
        const [first = 0, middle = 0, last = 0] = [0, 1, 2].map((third) =>
          Math.min(
            ...samples
              .filter((_, at) => Math.floor((3 * at) / samples.length) === third)
              .map((sample) => sample[figure]),
          ),
        );
        return { name, figure, thirds: [first, middle, last], growth: last - middle };
      }),
    );
    printTable(
      'Memory after a full collection, and open files and sockets (the least in each third of the run)',
      ['Process', 'Figure', 'First', 'Middle', 'Last', 'May grow by'],
      rows.map(({ name, figure, thirds }) => [
        ...[name, figure, ...thirds.map((value) => value.toFixed(1))],
        ALLOWED_GROWTH[figure],
      ]),
    );
    return rows
      .filter(({ figure, growth }) => !(growth <= ALLOWED_GROWTH[figure]))
      .map(({ name, figure, growth }) => `${figure} of the ${name} grew by ${growth.toFixed(1)}.`);
  }
}
