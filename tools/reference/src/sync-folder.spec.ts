import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { staleFiles, writePages } from './sync-folder.js';

it('finds pages that are missing, changed or left over, and mends all three', () => {
  const folder = mkdtempSync(join(tmpdir(), 'reference-'));
  const pages = new Map(['same', 'changed', 'missing'].map((name) => [name, 'now']));
  for (const [name, text] of Object.entries({ same: 'now', changed: 'before', left: 'now' }))
    writeFileSync(join(folder, name), text);

  expect(staleFiles(folder, pages)).toEqual(['changed', 'missing', 'left']);
  writePages(folder, pages);
  expect(staleFiles(folder, pages)).toEqual([]);
  rmSync(folder, { recursive: true });
});
