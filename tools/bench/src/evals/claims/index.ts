import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { printTable } from '../../harness/index.js';
import { judge, type Truth } from './judge.js';

const seconds = (ms: number) => `${(ms / 1_000).toFixed(2)} s`;

/**
 * Scores `pdf.extractClaims` on the folder's truth.json. The mode `whole` also times recognising
 * every page of each scan; `rescan` ignores the text layers, which makes scans of them all.
 */
export async function run(dataFolder: string, mode?: string): Promise<void> {
  const patents = JSON.parse(readFileSync(join(dataFolder, 'truth.json'), 'utf8')) as Truth[];
  const pdf = pdfExtractor({ roots: [dataFolder], workers: 2, timeoutMs: 1_800_000 });
  const verdicts: ReturnType<typeof judge>[] = [];
  const rows = [];
  try {
    for (const truth of patents) {
      const input = {
        file: { path: resolve(dataFolder, truth.file) },
        ocr: mode === 'rescan' ? 'always' : 'auto',
      } as const;
      const scanned = truth.textLayer === 'none' || mode === 'rescan';
      if (!scanned) await pdf.extractClaims.execute(input);
      const result = await pdf.extractClaims.execute(input);
      const verdict = judge(truth, result.success ? result.data : { claims: [], ipc: [] });
      verdicts.push(verdict);
      const whole =
        scanned && mode === 'whole'
          ? await pdf.extractText.execute({ ...input, maxCharacters: 1e9 })
          : undefined;
      rows.push([
        truth.file,
        `${truth.pages}, ${truth.textLayer}`,
        ...Object.values(verdict).map((right) =>
          right === undefined ? '' : right ? 'right' : 'WRONG',
        ),
        result.success ? result.data.warnings.length : result.error.code,
        seconds(result.durationMs),
        whole?.success
          ? `${seconds(whole.durationMs)}, ${(whole.durationMs / result.durationMs).toFixed(1)}×`
          : '',
      ]);
    }
  } finally {
    await pdf.close();
  }
  const tally = (key: 'claims' | 'title' | 'ipc') =>
    `${verdicts.filter((verdict) => verdict[key]).length} of ${verdicts.filter((verdict) => verdict[key] !== undefined).length}`;
  printTable(
    'Patent claims (two workers; a text layer is timed warm)',
    [
      'Patent',
      'Pages, text layer',
      'Claims',
      'Title',
      'IPC',
      'Warnings',
      'Time',
      'Recognising all',
    ],
    [...rows, ['All', '', tally('claims'), tally('title'), tally('ipc'), '', '', '']],
  );
}
