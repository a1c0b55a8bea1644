import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { printTable } from '../../harness/index.js';
import { chineseTitle, englishTitle } from './texts.js';

const TITLES = 100_000;
const SAMPLE_EVERY = 20_000;
const command = fileURLToPath(
  new URL('../../../../../node_modules/.bin/agent-skills', import.meta.url),
);

export async function showBatchMemory(): Promise<void> {
  const child = spawn(command, ['batch', 'ipc.classify'], {
    cwd: tmpdir(),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  // The input stays open, so that the process is still there for the last sample.
  Readable.from(inputLines()).pipe(child.stdin, { end: false });
  const start = performance.now();
  const table = [];
  let done = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    assert.ok(line.startsWith('{"success":true'), line);
    if (++done % SAMPLE_EVERY !== 0) continue;
    const resident = /VmRSS:\s*(\d+)/.exec(
      readFileSync(`/proc/${String(child.pid)}/status`, 'utf8'),
    )?.[1];
    table.push([
      done,
      `${((performance.now() - start) / 1000).toFixed(1)} s`,
      `${(Number(resident) / 1024).toFixed(0)} MB`,
    ]);
    if (done === TITLES) child.stdin.end();
  }
  assert.equal(done, TITLES);
  printTable(
    'agent-skills batch ipc.classify, on both languages',
    ['Titles', 'Elapsed', 'Resident memory'],
    table,
  );
}

function* inputLines(): Generator<string> {
  for (let at = 0; at < TITLES; at += 2)
    yield `${JSON.stringify({ title: englishTitle(at) })}\n${JSON.stringify({ title: chineseTitle(at) })}\n`;
}
