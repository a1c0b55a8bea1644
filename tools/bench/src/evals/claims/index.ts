import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Progress } from '@agent-skills/contracts';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { printTable } from '../../harness/index.js';
import { judge, type Truth } from './judge.js';

const MODES = ['whole', 'rescan'];

/**
 * Scores `pdf.extractClaims` on the folder's truth.json. The option `whole` also times recognising
 * every page of each scan, and `rescan` ignores the text layers, which makes scans of them all.
 * Any other option picks patents by a part of their file's name, or by `native`, `ocr` or `none`.
 */
export async function run(dataFolder: string, ...options: string[]): Promise<void> {
  const picks = options.filter((option) => !MODES.includes(option));
  const all = JSON.parse(readFileSync(join(dataFolder, 'truth.json'), 'utf8')) as Truth[];
  const patents = all.filter(
    ({ file, textLayer }) =>
      picks.length === 0 || picks.some((pick) => file.includes(pick) || pick === textLayer),
  );
  if (patents.length === 0) throw new Error(`No patent in truth.json matches ${picks.join(', ')}.`);

  const pdf = pdfExtractor({ roots: [dataFolder], workers: 2, timeoutMs: 1_800_000 });
  const ocr = options.includes('rescan') ? 'always' : 'auto';
  const verdicts: ReturnType<typeof judge>[] = [];
  const rows = [];
  try {
    for (const truth of patents) {
      const input = { file: { path: resolve(dataFolder, truth.file) }, ocr } as const;
      const scanned = truth.textLayer === 'none' || ocr === 'always';
      if (!scanned) await pdf.extractClaims.execute(input);
      else if (rows.length === 0) await pdf.extractText.execute({ ...input, pageRange: [0, 1] });

      let recognised = 0;
      const onProgress = ({ message }: Progress) => {
        if (message?.startsWith('Recognised')) recognised++;
      };
      const ours = await timed(() => pdf.extractClaims.execute(input, { onProgress }));
      const { result } = ours;
      const verdict = judge(truth, result.success ? result.data : { claims: [], ipc: [] });
      verdicts.push(verdict);
      const whole =
        scanned && options.includes('whole')
          ? await timed(() => pdf.extractText.execute({ ...input, maxCharacters: 1e9 }))
          : undefined;
      if (whole?.result.success === false) throw new Error(whole.result.error.message);
      rows.push([
        truth.file,
        truth.textLayer,
        ...Object.values(verdict).map((right) =>
          right === undefined ? '' : right ? 'right' : 'WRONG',
        ),
        result.success ? result.data.warnings.length : result.error.code,
        `${recognised} of ${truth.pages}`,
        ...(['elapsed', 'cpu'] as const).map(
          (clock) =>
            `${ours[clock].toFixed(2)} s` +
            (whole
              ? ` (all: ${whole[clock].toFixed(1)} s, ${(whole[clock] / ours[clock]).toFixed(1)}×)`
              : ''),
        ),
      ]);
    }
  } finally {
    await pdf.close();
  }
  const tally = (key: 'claims' | 'title' | 'ipc') =>
    `${verdicts.filter((verdict) => verdict[key]).length} of ${verdicts.filter((verdict) => verdict[key] !== undefined).length}`;
  printTable(
    'Patent claims (two warm workers; "all" is pdf.extractText on the whole scan)',
    [
      'Patent',
      'Text layer',
      'Claims',
      'Title',
      'IPC',
      'Warnings',
      'Pages recognised',
      'Elapsed',
      'CPU',
    ],
    [...rows, ['All', '', tally('claims'), tally('title'), tally('ipc'), '', '', '', '']],
  );
}

/** In seconds. The CPU time is that of every thread. */
async function timed<Result>(work: () => Promise<Result>) {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  return { result, elapsed: (performance.now() - start) / 1e3, cpu: (user + system) / 1e6 };
}
