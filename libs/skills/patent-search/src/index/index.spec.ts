import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { scratchIndexes } from '../../test/scratch-index.js';

const open = scratchIndexes();
const pump = { id: 'P', title: 'Piston pump' };
const many = (count) =>
  Array.from({ length: count }, (_, at) =>
    JSON.stringify({ id: at ? `N${at}` : 'P', title: `Valve v${at}` }),
  ).join('\n');

describe('patent.index', () => {
  it('reads a CSV export, and says what it left out', async () => {
    const { set, file } = open();
    const csv =
      'Results\r\n\r\nPublication Number;Title;IPC;Publication Date\r\nP;Pump;"f04b1/00;F04B143";25.03.2019\r\nQ;;;\r\n';
    expect((await set.index.execute({ file: file('a.csv', csv) })).data).toEqual({
      added: 1,
      replaced: 0,
      skipped: 1,
      total: 1,
      warnings: [
        expect.stringMatching(/line 4.*F04B143/),
        expect.stringMatching(/line 5: skipped/),
      ],
    });
    const { data } = await set.searchSimilar.execute({ text: 'pump' });
    expect(data.patents).toMatchObject([{ id: 'P', ipc: ['F04B 1/00'], date: '2019-03-25' }]);
  });

  it('replaces a patent, and then ranks as if the old one had never been there', async () => {
    const [changed, fresh] = [open(), open()];
    const final = [
      { id: 'P', title: 'Gear pump' },
      { id: 'Q', title: 'Piston ring' },
    ];
    await changed.set.index.execute({ patents: [pump] });
    const { data } = await changed.set.index.execute({
      patents: [{ id: 'Q', title: 'Gear' }, ...final],
    });
    await fresh.set.index.execute({ patents: final });
    expect(data).toMatchObject({ added: 1, replaced: 2, total: 2 });
    const search = async ({ set }) =>
      (await set.searchSimilar.execute({ text: 'piston gear pump' })).data;
    expect(await search(changed)).toEqual(await search(fresh));
  });

  it('counts in a dry run, and makes no file', async () => {
    const { set, path } = open();
    expect((await set.index.preview({ patents: [pump, pump] })).data).toMatchObject({
      added: 1,
      replaced: 1,
      total: 1,
    });
    expect(existsSync(path)).toBe(false);
  });

  it.each([
    ['{"title":"No id"}', 'line 3: the patent has no "id"'],
    [
      '{"id":"X","title":"T","date":"01/02/2020"}',
      'line 3: the date "01/02/2020" can be read in two ways',
    ],
    ['{"id":"2.0191E+11","title":"T"}', 'line 3: a spreadsheet has rounded'],
    ['{"id":', 'line 3: this is not a whole JSON object'],
  ])('changes nothing when a row is %s', async (row, message) => {
    const { set, file, ids } = open();
    await set.index.execute({ patents: [pump] });
    const { error } = await set.index.execute({ file: file('bad.jsonl', `${many(2)}\n${row}`) });
    expect(error.message).toContain(message);
    expect([await ids({ text: 'pump' }), await ids({ text: 'valve' })]).toEqual([['P'], []]);
  });

  it('serves the old index during a run, and keeps it after an abort', async () => {
    const { set, file, ids } = open();
    await set.index.execute({ patents: [pump] });
    const controller = new AbortController();
    let during;
    const onProgress = () =>
      (during ??= ids({ text: 'pump valve' }).finally(() => controller.abort()));
    const { error } = await set.index.execute(
      { file: file('many.jsonl', many(5_000)) },
      { signal: controller.signal, onProgress },
    );
    expect([error.code, await during]).toEqual(['ABORTED', ['P']]);
    expect((await set.index.execute({ patents: [] })).data.total).toBe(1);
  });

  it('is whole after its process is killed with part of a run on disk', async () => {
    const { set, path } = open();
    await set.index.execute({ patents: [pump] });
    await set.close();
    const program = `
      import { statSync } from 'node:fs';
      import { patentSearch } from '${new URL('../../dist/index.js', import.meta.url)}';
      const index = process.argv[1];
      const patents = Array.from({ length: 3000 }, (_, at) => ({ id: at ? 'N' + at : 'P', title: 'Valve', claims: '-'.repeat(40000) + at }));
      const onProgress = () => statSync(index + '-wal').size > 1e6 && process.kill(process.pid, 'SIGKILL');
      await patentSearch({ index }).index.execute({ patents }, { onProgress });`;
    expect(spawnSync(process.execPath, ['--input-type=module', '-e', program, path]).signal).toBe(
      'SIGKILL',
    );
    expect(await open(path).ids({ text: 'pump' })).toEqual(['P']);
    expect((await open(path).set.index.execute({ patents: [pump] })).data).toMatchObject({
      replaced: 1,
      total: 1,
    });
  });

  it('leaves the whole index in its one file', async () => {
    const { set, path, file } = open();
    await set.index.execute({ patents: [pump] });
    const copy = file('copy.db', readFileSync(path));
    expect(await open(copy.path).ids({ text: 'pump' })).toEqual(['P']);
  });

  it('lets two runs take turns', async () => {
    const { set, file } = open();
    const input = { file: file('turns.jsonl', many(1_500)) };
    const results = await Promise.all([set.index.execute(input), set.index.execute(input)]);
    expect(results.map(({ data }) => data.added).sort()).toEqual([0, 1_500]);
  });

  it('reads no file outside its roots', async () => {
    const { error } = await open().set.index.execute({ file: { path: process.execPath } });
    expect(error.code).toBe('PERMISSION_DENIED');
  });
});

describe('the index file', () => {
  const run = (path, sql) => {
    const database = new DatabaseSync(path);
    database.exec(sql);
    database.close();
  };

  it.each([
    ['is not a patent index', ({ path }) => run(path, 'create table orders (id)')],
    [
      'is not a patent index',
      ({ path, file }) => file(path.split('/').at(-1), 'id,title\n'.repeat(99)),
    ],
    [
      'has format version 2',
      ({ set, path }) =>
        set.index.execute({ patents: [pump] }).then(() => run(path, 'pragma user_version = 2')),
    ],
  ])('is left untouched when it %s', async (message, prepare) => {
    const scratch = open();
    await prepare(scratch);
    const before = readFileSync(scratch.path);
    const { error } = await scratch.set.index.execute({ patents: [pump] });
    expect(error).toMatchObject({
      code: 'CONFIG_INVALID',
      message: expect.stringContaining(message),
    });
    expect(error.message).not.toContain(dirname(scratch.path));
    expect(readFileSync(scratch.path).equals(before)).toBe(true);
    expect((await scratch.set.health()).healthy).toBe(false);
  });

  it('needs its folder to exist', async () => {
    const { error } = await open(`${open().path}/absent/index.db`).set.index.execute({
      patents: [pump],
    });
    expect(error.code).toBe('INDEX_UNAVAILABLE');
    expect(error.message).not.toContain('absent');
  });

  it('is searched anew once it is deleted and built again', async () => {
    const { set, path, ids } = open();
    await set.index.execute({ patents: [pump] });
    expect(await ids({ text: 'pump' })).toEqual(['P']);
    rmSync(path);
    await set.index.execute({ patents: [{ id: 'Q', title: 'Gear pump' }] });
    expect(await ids({ text: 'pump' })).toEqual(['Q']);
  });

  it('is searched anew once another takes its place', async () => {
    const [served, built] = [open(), open()];
    await served.set.index.execute({ patents: [pump] });
    expect(await served.ids({ text: 'pump' })).toEqual(['P']);
    await built.set.index.execute({ patents: [{ id: 'Q', title: 'Gear pump' }] });
    renameSync(built.path, served.path);
    expect(await served.ids({ text: 'pump' })).toEqual(['Q']);
  });
});
