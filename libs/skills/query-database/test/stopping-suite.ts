import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, RUNAWAY, until } from './harness.js';

/** How a runaway query ends on every engine. */
export function describeStopping(client, { url, runaways }) {
  describe('stopping', () => {
    it('stops a runaway query at its deadline, and the next call works', async () => {
      expect(await client().error(RUNAWAY, {}, { timeoutMs: 400 })).toMatchObject({
        code: 'TIMEOUT',
      });
      expect(await client().value('SELECT 1')).toBe(1);
      await until(async () => (await runaways()) === 0);
    });

    it('answers other calls meanwhile, and stops it on abort', async () => {
      const controller = new AbortController();
      const long = client().error(RUNAWAY, {}, { signal: controller.signal, timeoutMs: 600_000 });
      await until(async () => (await runaways()) === 1);
      expect(await Promise.all([1, 2, 3].map((n) => client().value('SELECT :n', { n })))).toEqual([
        1, 2, 3,
      ]);
      controller.abort();
      expect(await long).toMatchObject({ code: 'ABORTED' });
      await until(async () => (await runaways()) === 0);
    });

    it('stops it on close', async () => {
      const own = open(url());
      const long = own.error(RUNAWAY, {}, { timeoutMs: 600_000 });
      await until(async () => (await runaways()) === 1);
      await own.close();
      expect(await long).toMatchObject({ code: 'ABORTED' });
      await until(async () => (await runaways()) === 0);
    });

    it('stops it when the process is killed', async () => {
      const script = `const { queryDatabase } = await import(${JSON.stringify(new URL('../dist/index.js', import.meta.url))});
        const db = queryDatabase({ connections: { main: { url: process.argv[1] } } });
        const ask = (query, timeoutMs) => db.query.execute({ connectionId: 'main', query }, { timeoutMs });
        await ask('SELECT 1', 30000);
        for (;;) await ask(process.argv[2], 1000);`;
      const host = spawn(process.execPath, ['--input-type=module', '-e', script, url(), RUNAWAY], {
        stdio: 'ignore',
        detached: true,
      });
      try {
        await until(async () => (await runaways(host.pid)) > 0);
      } finally {
        host.kill('SIGKILL');
      }
      await once(host, 'exit');
      await until(async () => (await runaways(host.pid)) === 0);
    });
  });
}
