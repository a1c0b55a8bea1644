import { readFileSync } from 'node:fs';

const labels = new URL(
  'data/labels.tsv',
  import.meta.resolve('@agent-skills/skill-ipc-classifier/package.json'),
);
const rows = readFileSync(labels, 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));
const english = rows.flatMap(([, label = '', terms]) => [
  label,
  ...(terms ? terms.split(',') : []),
]);
const chinese = rows.flatMap(([, , , terms]) => (terms ? terms.split(' ') : []));

function pick(terms: readonly string[], index: number, slot: number): string {
  const mixed = Math.imul(
    Math.imul(index + 1, 0x9e3779b1) ^ (index >>> 7) ^ (slot * 7919),
    0x85ebca6b,
  );
  return terms[(mixed >>> 8) % terms.length] ?? '';
}

/** Made-up titles from all fields. At about 12 words or 20 characters, they are longer than most real ones. */
export function englishTitle(index: number): string {
  const [a = '', b = '', c = ''] = [0, 1, 2].map((slot) => pick(english, index, slot));
  return `${a} system and method for ${b} with ${c}`;
}

export function chineseTitle(index: number): string {
  const [a = '', b = '', c = ''] = [0, 1, 2].map((slot) => pick(chinese, index, slot));
  return `一种用于${a}的${b}${c}装置及其方法`;
}

export function englishAbstract(index: number, sentences: number): string {
  return Array.from({ length: sentences }, (_, at) => englishTitle(index * sentences + at)).join(
    '. ',
  );
}
