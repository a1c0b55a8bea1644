import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeConfig } from '../../harness/command.js';
import { compareCalls, measureHeap } from './in-process.js';
import { measureBatch } from './through-command.js';
import { compareMcp } from './through-mcp.js';

export async function run(): Promise<void> {
  console.log(
    '\nA skill that greets a name, called one call after another. In process, log lines are made and dropped.',
  );
  const folder = mkdtempSync(join(tmpdir(), 'agent-skills-bench-'));
  const greeters = fileURLToPath(new URL('greeters.js', import.meta.url));
  const configFor = (count: number) =>
    writeConfig(mkdtempSync(join(folder, 'config-')), { [greeters]: { count } });
  try {
    await compareCalls();
    await measureHeap();
    await compareMcp(configFor);
    measureBatch(configFor(1));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
