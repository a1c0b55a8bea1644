import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// A test cannot mount FAT, which answers a link like this.
import.meta.jest.unstable_mockModule('node:fs/promises', () => ({
  ...fs,
  link: () => Promise.reject(Object.assign(new Error('no links'), { code: 'EPERM' })),
}));
const { writeWhole } = await import('./write-whole.js');

it('writes once where the file system has no hard links', async () => {
  const folder = await fs.mkdtemp(join(tmpdir(), 'files-'));
  try {
    await writeWhole(join(folder, 'a'), 'one');
    await expect(writeWhole(join(folder, 'a'), 'two')).rejects.toThrow('already exists');
    expect(await fs.readdir(folder)).toEqual(['a']);
    expect(await fs.readFile(join(folder, 'a'), 'utf8')).toBe('one');
  } finally {
    await fs.rm(folder, { recursive: true });
  }
});
