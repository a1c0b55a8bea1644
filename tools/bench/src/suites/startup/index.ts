import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareColdStart } from './cold-start.js';
import { measurePackages } from './packages.js';
import { measureToolList } from './tool-list.js';

const parts = { cold: compareColdStart, tools: measureToolList, packages: measurePackages };

/** Runs the named parts, or all. */
export async function run(...named: readonly string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'agent-skills-bench-'));
  try {
    for (const [name, part] of Object.entries(parts))
      if (named.length === 0 || named.includes(name)) await part(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
