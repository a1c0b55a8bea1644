import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { simulateScan } from '@agent-skills/skill-pdf-extractor/testing';
import { wordsOf } from '../../evals/layout/similarity.js';
import { characterAccuracy } from '../../evals/scan/character-accuracy.js';
import { compare, loadPeers } from '../../harness/index.js';
import { twoColumns } from './documents.js';
import { measureMemory } from './memory.js';

type Read = (bytes: Uint8Array) => Promise<string>;

interface Peers {
  readonly unpdf: Read;
  readonly pdfParse: Read;
  readonly liteParse: Read;
  startDefaultOcr(): Promise<{ read: Read; close(): Promise<unknown> }>;
}

/** With a folder, it compares on the PDFs in it instead of on generated ones. */
export async function run(folder?: string): Promise<void> {
  const peers = await loadPeers<Peers>('pdf');
  const pdf = pdfExtractor({ workers: 2 });
  const ours = (ocr: 'never' | 'auto') => async (bytes: Uint8Array) => {
    const result = await pdf.extractText.execute({ file: { bytes }, ocr, maxCharacters: 1e9 });
    if (!result.success) throw new Error(result.error.message);
    return result.data.text ?? '';
  };
  const compareText = (title: string, files: readonly Uint8Array[], calls: number) => {
    const over = (read: Read) => (index: number) =>
      read(files[index % files.length] ?? new Uint8Array());
    return compare({
      title,
      sides: {
        ours: over(ours('never')),
        unpdf: over(peers.unpdf),
        'pdf-parse': over(peers.pdfParse),
        LiteParse: over(peers.liteParse),
      },
      calls,
      rounds: 5,
      metric: 'elapsed',
      targets: { unpdf: 3, 'pdf-parse': 3, LiteParse: 1.5 },
      checkAnswers: haveTheSameWords,
    });
  };

  console.log(
    'Warm, one call at a time, two workers. Ours and LiteParse give Markdown with layout; the others give plain text.',
  );
  try {
    if (folder) {
      const names = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
      await compareText(
        `The PDFs in ${folder}`,
        names.map((name) => new Uint8Array(readFileSync(join(folder, name)))),
        names.length,
      );
      return;
    }
    await compareText('One page in two columns', [(await twoColumns({ pages: 1 })).bytes], 30);
    await compareText('40 pages in two columns', [(await twoColumns({ pages: 40 })).bytes], 2);
    await compareOcr(ours('auto'), peers);
  } finally {
    await pdf.close();
  }
  await measureMemory();
}

async function compareOcr(ours: Read, peers: Peers): Promise<void> {
  const { bytes, text } = await twoColumns({ pages: 2, rows: 20 });
  const scan = await simulateScan(bytes, { dpi: 300 });
  const peer = await peers.startDefaultOcr();
  try {
    await compare({
      title: 'Two scanned pages in two columns',
      sides: { ours: () => ours(scan), 'pdf.js and tesseract.js': () => peer.read(scan) },
      calls: 1,
      rounds: 1,
      metric: 'elapsed',
      targets: { 'pdf.js and tesseract.js': 2 },
      checkAnswers(answers) {
        haveTheSameWords(answers);
        const scores = Object.entries(answers).map(
          ([name, answer]) =>
            `${name} ${(100 * characterAccuracy(text, String(answer))).toFixed(1)}%`,
        );
        console.log(`\nCharacters of the scan in reading order: ${scores.join(', ')}.`);
      },
    });
  } finally {
    await peer.close();
  }
}

/** Their order differs, since only some sides follow the columns. */
function haveTheSameWords(answers: Readonly<Record<string, unknown>>): void {
  // One side numbers the pages.
  const wordsIn = (answer: unknown) => new Set(wordsOf(String(answer).replace(/\d/g, ' ')));
  const ours = wordsIn(answers.ours);
  for (const [name, answer] of Object.entries(answers)) {
    const theirs = wordsIn(answer);
    const shared = [...ours].filter((word) => theirs.has(word)).length;
    assert.ok(shared > 0.85 * Math.max(ours.size, theirs.size), `${name} read other words.`);
  }
}
