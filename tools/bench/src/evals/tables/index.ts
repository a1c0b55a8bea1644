import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { printTable } from '../../harness/index.js';
import { harmonicMean, type Score, scoreTables, type Truth } from './adjacency.js';

/** Scores `pdf.extractTables` on a folder of NAME.pdf files, each with its labelled tables in NAME.json. */
export async function run(dataFolder: string): Promise<void> {
  const names = readdirSync(dataFolder).filter((name) => name.endsWith('.json'));
  if (names.length === 0) throw new Error(`${dataFolder} has no .json files of labelled tables.`);

  const pdf = pdfExtractor({ roots: [dataFolder] });
  const scores: (Score & { name: string })[] = [];
  try {
    for (const name of names) {
      const truth = JSON.parse(readFileSync(join(dataFolder, name), 'utf8')) as Truth;
      const file = { path: join(dataFolder, name.replace(/json$/, 'pdf')) };
      const result = await pdf.extractTables.execute({ file });
      if (!result.success) console.error(`${file.path}: ${result.error.message}`);
      const tables = result.success && result.data.kind === 'tables' ? result.data.tables : [];
      scores.push({ name, ...scoreTables(truth, tables) });
    }
  } finally {
    await pdf.close();
  }

  const mean = (key: keyof Score) =>
    scores.reduce((sum, score) => sum + score[key], 0) / scores.length;
  const row = (name: string, precision: number, recall: number) => [
    name,
    ...[precision, recall, harmonicMean(precision, recall)].map((value) => value.toFixed(3)),
  ];
  printTable(
    'Tables',
    ['Document', 'Precision', 'Recall', 'F1'],
    [
      ...scores.map(({ name, precision, recall }) =>
        row(name.replace(/\.json$/, ''), precision, recall),
      ),
      row(`All ${scores.length}`, mean('precision'), mean('recall')),
    ],
  );
  console.log(
    '\nMethod: each cell with text is related to the nearest one to its right and below it, after the ICDAR 2013 ' +
      'competition. Precision and recall are averaged over documents. Relations are pooled by page and spans count ' +
      "only in their first slot, so the figures do not compare with the competition's own.",
  );
}
