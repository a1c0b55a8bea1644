import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { SkillResult } from '@agent-skills/contracts';
import type { QueryOutput } from '@agent-skills/skill-query-database';
import { requireProgram, scratchFolder } from '@agent-skills/test-servers/core';
import { runBatch, writeConfig } from '../../harness/command.js';
import { printTable } from '../../harness/index.js';

interface Question {
  readonly db_id: string;
  readonly query: string;
}

const SAME = 'the same rows, in the same order';

/** `folder` has Spider's `dev.jsonl` and `db/<name>.sqlite`. */
export function run(folder: string): void {
  const questions = readFileSync(join(folder, 'dev.jsonl'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Question);
  const fileOf = (id: string) => resolve(folder, 'db', `${id}.sqlite`);
  const scratch = scratchFolder('spider');
  const connections = Object.fromEntries(
    questions.map(({ db_id }) => [db_id, { url: `sqlite:${fileOf(db_id)}` }]),
  );
  const config = writeConfig(scratch, { 'query-database': { connections } });
  const batch = (all: readonly Question[]) =>
    runBatch<QueryOutput>(
      'db.query',
      config,
      all.map(({ db_id, query }) => ({ connectionId: db_id, query, limit: 10_000 })),
    );

  const report = (title: string, all: readonly Question[]) => {
    const results = batch(all);
    const verdicts = all.map(({ db_id, query }, index) =>
      judge(results[index], () => shellRows(fileOf(db_id), query)),
    );
    printTable(
      `${title} (${all.length})`,
      ['Against the sqlite3 shell', 'Queries'],
      [...new Set(verdicts)].map((verdict) => [
        verdict,
        verdicts.filter((other) => other === verdict).length,
      ]),
    );
    all.forEach(({ db_id, query }, index) => {
      if (verdicts[index] !== SAME && !verdicts[index]?.includes('single quotes'))
        console.log(`- ${verdicts[index] ?? ''}: ${db_id}: ${query}`);
    });
    return all.filter((_, index) => results[index]?.success === false);
  };
  try {
    const refused = report('Queries through agent-skills batch', questions);
    const requote = (query: string) =>
      query.replace(/"([^"]*)"/g, (_, text: string) => `'${text.replaceAll("'", "''")}'`);
    report(
      'The refused ones, after taking the hint',
      refused.map(({ db_id, query }) => ({ db_id, query: requote(query) })),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function judge(result: SkillResult<QueryOutput> | undefined, expected: () => unknown[][]): string {
  if (!result?.success)
    return result?.error.hint?.includes('single quotes')
      ? 'an error that says to use single quotes'
      : 'ANOTHER ERROR';
  const { rows, truncated } = result.data;
  const theirs = truncated ? expected().slice(0, rows.length) : expected();
  if (isDeepStrictEqual(rows, theirs))
    return truncated ? 'the same first 10,000 rows, and truncated' : SAME;
  // SQLite 3.43 began to add floats with compensation, so an older shell's sums are slightly off.
  const rounded = (table: readonly unknown[][]) =>
    table.map((row) => row.map((cell) => (typeof cell === 'number' ? cell.toPrecision(13) : cell)));
  if (isDeepStrictEqual(rounded(rows), rounded(theirs))) return 'the same to 13 digits';
  const sorted = (table: readonly unknown[][]) =>
    rounded(table)
      .map((row) => JSON.stringify(row))
      .sort();
  return isDeepStrictEqual(sorted(rows), sorted(theirs))
    ? 'the same rows, in another order'
    : 'OTHER ROWS';
}

/** The shell's quote mode tells text from numbers, and prints every digit. */
function shellRows(file: string, query: string): unknown[][] {
  const output = execFileSync(requireProgram('sqlite3'), ['-readonly', '-quote', file, query], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const rows: unknown[][] = [[]];
  for (const [, text, bare, end] of output.matchAll(/(?:'((?:[^']|'')*)'|([^,\n]+))([,\n])/g)) {
    rows.at(-1)?.push(text?.replaceAll("''", "'") ?? (bare === 'NULL' ? null : Number(bare)));
    if (end === '\n') rows.push([]);
  }
  return rows.slice(0, -1);
}
