import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pdfExtractor } from '@agent-skills/skill-pdf-extractor';
import { printTable } from '../../harness/index.js';
import { scoreHeadings, scoreOrder } from './markdown-scores.js';

/** Scores the Markdown of `pdf.extractText` on a folder of NAME.pdf files, each with its labelled NAME.md. */
export async function run(dataFolder: string): Promise<void> {
  const names = readdirSync(dataFolder).filter((name) => name.endsWith('.md'));
  if (names.length === 0) throw new Error(`${dataFolder} has no .md files of labelled text.`);

  const pdf = pdfExtractor({ roots: [dataFolder] });
  const scores: { name: string; order: number; headings: number | undefined }[] = [];
  try {
    for (const name of names) {
      const truth = readFileSync(join(dataFolder, name), 'utf8');
      const file = { path: join(dataFolder, name.replace(/md$/, 'pdf')) };
      const result = await pdf.extractText.execute({ file });
      if (!result.success) console.error(`${file.path}: ${result.error.message}`);
      const found = result.success ? (result.data.text ?? '') : '';
      scores.push({
        name: name.replace(/\.md$/, ''),
        order: scoreOrder(truth, found),
        headings: scoreHeadings(truth, found),
      });
    }
  } finally {
    await pdf.close();
  }

  const mean = (key: 'order' | 'headings') => {
    const values = scores.flatMap((score) => score[key] ?? []);
    return values.length > 0
      ? values.reduce((sum, value) => sum + value) / values.length
      : undefined;
  };
  const all = { name: `All ${scores.length}`, order: mean('order'), headings: mean('headings') };
  printTable(
    'Layout',
    ['Document', 'Reading order', 'Headings'],
    [...scores, all].map(({ name, order, headings }) => [
      name,
      order?.toFixed(3) ?? '',
      headings?.toFixed(3) ?? '',
    ]),
  );
  console.log(
    '\nMethod: reading order is the longest common subsequence of words, without markup, over the mean of both ' +
      'lengths. Headings is the F1 of the heading lines, on the documents that have any. Both are averaged over documents.',
  );
}
