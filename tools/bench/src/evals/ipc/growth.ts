import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ipcClassifier } from '@agent-skills/skill-ipc-classifier';
import {
  readLabelledPatents,
  readTitleList,
  trainModel,
} from '@agent-skills/skill-ipc-classifier/train';
import { printTable } from '../../harness/index.js';
import { accuracy, judge, LANGUAGES, type Row } from './judge.js';

const SCHEMES = [
  'ipc-2023.01-en-groups.tsv.gz',
  'ipc-2022.01-en-subclasses.tsv',
  'ipc-zh-partial.tsv.gz',
];
const STRIDES = [16, 4];

/** Trains on every nth row, always with the whole scheme. The last line is the built-in model. */
export async function showGrowth(dataFolder: string, titled: readonly Row[]): Promise<void> {
  const patents = await readLabelledPatents(join(dataFolder, 'train.jsonl.gz'));
  const schemes = await Promise.all(
    SCHEMES.map((name) => readTitleList(join(dataFolder, 'scheme', name))),
  );
  const score = async (count: number, model?: string) => {
    const { classify } = ipcClassifier({ model });
    const cells: (string | number)[] = [count];
    for (const [code] of LANGUAGES)
      cells.push(
        ...accuracy(
          await judge(
            classify,
            titled.filter(({ lang }) => lang === code),
          ),
        ),
      );
    return cells;
  };

  const folder = mkdtempSync(join(tmpdir(), 'ipc-growth-'));
  const table = [];
  try {
    for (const stride of STRIDES) {
      const sample = patents.filter((_, at) => at % stride === 0);
      const model = join(folder, 'sample.model');
      writeFileSync(
        model,
        await trainModel(sample, { schemes, calibrate: false, onProgress: console.error }),
      );
      table.push(await score(sample.length, model));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(
    'Subclass from the title, by the number of training patents',
    ['Patents', ...LANGUAGES.flatMap(([, name]) => [`${name} top-1`, `${name} top-3`])],
    [...table, await score(patents.length)],
  );
}
