import type { DeepReadonly } from '@agent-skills/contracts';
import type { FileAccess } from '@agent-skills/kit/files';
import type { PatentRecord } from '@agent-skills/kit/patent-records';
import type { IndexInput } from './input.js';

const LARGEST_FILE = 500_000_000;

export interface Row {
  readonly record: Omit<PatentRecord, 'line'>;
  /** Names the row in an error. */
  readonly place: string;
}

export async function* readRows(
  { file, patents = [] }: DeepReadonly<IndexInput>,
  files: FileAccess,
): AsyncGenerator<Row> {
  for (const [at, patent] of patents.entries()) {
    const fields = Object.entries(patent).map(([field, value]) => [
      field,
      [value].flat().join('\n').trim() || undefined,
    ]);
    yield { record: Object.fromEntries(fields) as Row['record'], place: `patents[${at}]` };
  }
  if (!file) return;
  const { readPatentRecords } = await import('@agent-skills/kit/patent-records');
  const { bytes, name = 'The file' } = await files.read(file, LARGEST_FILE);
  const required = ['id', ['title', 'abstract', 'claims']] as const;
  for await (const record of readPatentRecords(bytes, { name, encoding: file.encoding, required }))
    yield { record, place: `${name}, line ${record.line}` };
}
