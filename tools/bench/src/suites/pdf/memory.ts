import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printTable } from '../../harness/index.js';
import { twoColumns } from './documents.js';
import type { LargeFileFigures } from './memory-probe.js';

const probe = (...args: string[]): unknown =>
  JSON.parse(
    execFileSync(
      process.execPath,
      [fileURLToPath(new URL('memory-probe.js', import.meta.url)), ...args],
      { encoding: 'utf8' },
    ),
  );

const row = (name: string, value: number, unit: string, most: number) => [
  name,
  `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`,
  `≤ ${most}, ${value <= most ? 'met' : 'missed'}`,
];

export async function measureMemory(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pdf-bench-'));
  const save = async (name: string, options: Parameters<typeof twoColumns>[0]) => {
    writeFileSync(join(folder, name), (await twoColumns(options)).bytes);
    return join(folder, name);
  };
  try {
    const large = probe(
      'large',
      await save('large.pdf', { pages: 2_500, rows: 30, pictureBytes: 80_000 }),
    ) as LargeFileFigures;
    printTable(
      `A 200 MB file of ${large.pages} pages as Markdown, in a process of its own with two workers`,
      ['', 'Measured', 'Target'],
      [
        row('Whole', large.wholeMs / 1_000, 's', 30),
        row('Peak resident memory', large.peakMb, 'MB', 500),
        row('Longest stall of the event loop', large.longestStallMs, 'ms', 50),
        ['Pages 2,000 to 2,009 alone', `${large.rangeMs.toFixed(0)} ms`, ''],
      ],
    );

    const small = [
      await save('one.pdf', { pages: 1, rows: 20 }),
      await save('two.pdf', { pages: 2, rows: 20, pictureBytes: 80_000 }),
    ];
    const resident = probe('many', ...small) as number[];
    printTable(
      'Resident memory over 1,000 documents in a row',
      ['After 250', '500', '750', '1,000'],
      [resident.map((mb) => `${mb.toFixed(0)} MB`)],
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
