import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, writeConfig } from '../../harness/command.js';
import { compare, printTable } from '../../harness/index.js';

// Variables such as NODE_EXTRA_CA_CERTS slow an empty process too, which would flatter the ratio.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);
const node = (args: string[], input?: string) =>
  execFileSync(process.execPath, args, { env, input, encoding: 'utf8', maxBuffer: 2 ** 28 });

const MOST_TIMES_EMPTY = 6;

export async function compareColdStart(folder: string): Promise<void> {
  // To SQLite, an empty file is an empty database.
  writeFileSync(join(folder, 'empty.db'), '');
  const config = writeConfig(folder, {
    'query-database': { connections: { db: { url: 'sqlite:empty.db' } } },
  });
  const args = [
    COMMAND,
    'run',
    'db.query',
    '--config',
    config,
    '--input',
    '{"connectionId":"db","query":"select 6 * 7"}',
  ];
  const { empty, 'agent-skills run db.query': ours } = await compare({
    title: 'Cold start of a SQLite query, beside an empty Node process',
    metric: 'elapsed',
    calls: 2,
    sides: { 'agent-skills run db.query': () => node(args), empty: () => node(['-e', '']) },
    checkAnswers: (answers) =>
      assert.match(String(answers['agent-skills run db.query']), /"rows":\[\[42\]\]/),
  });
  const times = (ours?.elapsed ?? Number.NaN) / (empty?.elapsed ?? Number.NaN);
  console.log(
    `\n${times.toFixed(1)} times the empty process. Target: at most ${MOST_TIMES_EMPTY}, ${times <= MOST_TIMES_EMPTY ? 'met' : 'missed'}.`,
  );
}

export function measureBatch(config: string): void {
  const rows = [10_000, 100_000].map((count) => {
    const input = Array.from({ length: count }, (_, index) => `{"name":"Ada ${index}"}\n`).join('');
    const started = performance.now();
    const output = node([COMMAND, 'batch', 'greeter.greet0', '--config', config], input);
    const seconds = (performance.now() - started) / 1000;
    const lines = output.trimEnd().split('\n');
    assert.ok(
      lines.length === count &&
        lines.every((line, index) => line.includes(`"Hello, Ada ${index}"`)),
    );
    return [count.toLocaleString('en'), seconds.toFixed(2)];
  });
  printTable(
    'agent-skills batch on a trivial skill, start included (one run each)',
    ['Lines', 'Seconds'],
    rows,
  );
}
