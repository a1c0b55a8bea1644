import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts for one spec file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ipc-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, write };
}
