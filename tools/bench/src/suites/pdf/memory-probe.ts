/** Runs in a process of its own, so that its memory is the skill's alone. It prints one line of JSON. */
import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { localFile } from '@agent-skills/contracts';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';

export interface LargeFileFigures {
  readonly wholeMs: number;
  readonly rangeMs: number;
  readonly peakMb: number;
  readonly longestStallMs: number;
  readonly pages: number;
}

const [kind, ...paths] = process.argv.slice(2);
const pdf = pdfExtractor({ workers: 2 });

async function read(path = '', pageRange = [0, -1]) {
  const result = await pdf.extractText.execute({
    file: localFile(path),
    pageRange,
    maxCharacters: 1e9,
  });
  if (!result.success) throw new Error(result.error.message);
  return { ms: result.durationMs, pages: result.data.pageStats.textPages };
}

async function largeFile(): Promise<LargeFileFigures> {
  await read(paths[0], [0, 9]);
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  stalls.enable();
  const whole = await read(paths[0]);
  const range = await read(paths[0], [2_000, 2_009]);
  // The peak that getrusage gives is inherited from the parent, which made the file.
  const peakMb =
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) / 1_024;
  return {
    wholeMs: whole.ms,
    pages: whole.pages,
    rangeMs: range.ms,
    peakMb,
    longestStallMs: stalls.max / 1e6,
  };
}

/** Resident megabytes after every 250 documents. */
async function manyFiles(): Promise<number[]> {
  const resident: number[] = [];
  for (let done = 1; done <= 1_000; done++) {
    await read(paths[done % paths.length]);
    if (done % 250 === 0) resident.push(process.memoryUsage.rss() / 2 ** 20);
  }
  return resident;
}

console.log(JSON.stringify(kind === 'large' ? await largeFile() : await manyFiles()));
await pdf.close();
