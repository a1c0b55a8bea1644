import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localFile } from '@agent-skills/contracts';
import { patentSearch } from '@agent-skills/skill-patent-search';
import { compare, printTable } from '../../harness/index.js';
import { chineseTitle, englishAbstract, englishTitle } from '../ipc/texts.js';
import { loadSearchPeers } from './peers.js';

const PATENTS = 73_000;

export async function run(): Promise<void> {
  console.log(
    `${PATENTS} made-up patents: a quarter Chinese, and a fifth with an abstract. The peer is SQLite FTS5`,
    'with BM25 over all the words of the query. For real patents, and ten times as many, run the eval.',
  );
  const { plainBm25 } = await loadSearchPeers();
  const patents = Array.from({ length: PATENTS }, (_, at) => ({
    id: `EX${at}`,
    title: at % 4 === 0 ? chineseTitle(at) : englishTitle(at),
    abstract: at % 4 !== 0 && at % 15 < 4 ? englishAbstract(at, 9) : undefined,
    ipc: `${'ABCDEFGH'.charAt(at % 8)}0${1 + (at % 9)}B ${1 + (at % 50)}/00`,
  }));
  const folder = mkdtempSync(join(tmpdir(), 'patent-bench-'));
  const [file, index] = [join(folder, 'patents.jsonl'), join(folder, 'ours.db')];
  const ours = patentSearch({ index });
  try {
    writeFileSync(file, patents.map((patent) => JSON.stringify(patent)).join('\n'));
    const start = performance.now();
    const indexed = await ours.index.execute({ file: localFile(file) });
    assert.ok(indexed.success && indexed.data.total === PATENTS);
    const middle = performance.now();
    const theirs = plainBm25(join(folder, 'peer.db'), patents);
    const [seconds, peerSeconds] = [(middle - start) / 1000, (performance.now() - middle) / 1000];
    const size = (path: string) => `${(statSync(path).size / 1e6).toFixed(0)} MB`;
    printTable(
      'Indexing (one run)',
      ['', 'Elapsed', 'File', 'Target'],
      [
        [
          'patent.index, from JSON lines',
          `${seconds.toFixed(1)} s`,
          size(index),
          `< 20 s, ${seconds < 20 ? 'met' : 'missed'}`,
        ],
        [
          'FTS5, from objects in memory',
          `${peerSeconds.toFixed(1)} s`,
          size(join(folder, 'peer.db')),
          '',
        ],
      ],
    );

    const queries = [
      ['An English title', 10, (at: number) => patents[4 * at + 5]?.title],
      ['A Chinese title', 10, (at: number) => patents[4 * at + 4]?.title],
      ['A whole abstract', 3, (at: number) => patents[60 * at + 1]?.abstract],
    ] as const;
    for (const [title, calls, textOf] of queries) {
      await compare({
        title: `${title} as the query, top five`,
        calls,
        rounds: 5,
        metric: 'cpu',
        targets: { 'FTS5 BM25': 2 },
        sides: {
          'patent.searchSimilar': async (at) => {
            const result = await ours.searchSimilar.execute({ text: textOf(at), limit: 5 });
            assert.ok(result.success);
            return result.data.patents[0]?.id;
          },
          'FTS5 BM25': (at) => theirs(textOf(at) ?? '', 5)[0],
        },
      });
    }
  } finally {
    await ours.close();
    rmSync(folder, { recursive: true });
  }
}
