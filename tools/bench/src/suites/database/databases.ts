import { join } from 'node:path';
import { startMariadb } from '@agent-skills/test-servers/mariadb';
import { startMysql } from '@agent-skills/test-servers/mysql';
import { startPostgres } from '@agent-skills/test-servers/postgres';
import type { SqlServer } from '@agent-skills/test-servers/sql-server';
import { loadPeers } from '../../harness/index.js';

export const ROWS = 100_000;
export const COLUMNS = 'id, customer, email, quantity, price';

const digit = `(${Array.from({ length: 10 }, (_, d) => `SELECT ${d} AS d`).join(' UNION ALL ')})`;
const SCRIPT = `
  CREATE TABLE orders (id integer PRIMARY KEY, customer varchar(40), email varchar(60), quantity integer, price decimal(10, 2));
  INSERT INTO orders
  SELECT n, concat('Customer ', n % 977), concat('buyer', n, '@example.com'), n % 13, n % 5000 + 0.25
  FROM (SELECT a.d + b.d * 10 + c.d * 100 + e.d * 1000 + f.d * 10000 AS n FROM ${['a', 'b', 'c', 'e', 'f'].map((name) => `${digit} ${name}`).join(', ')}) numbers;`;

const SERVERS = {
  postgres: ['PostgreSQL', startPostgres],
  mariadb: ['MariaDB', startMariadb],
  mysql: ['MySQL', startMysql],
} as const;
export const ENGINES = ['postgres', 'mariadb', 'mysql', 'sqlite'] as const;

interface Pooled<Result> {
  query(sql: string, values: unknown[]): Promise<Result>;
  execute(sql: string, values: unknown[]): Promise<Result>;
  end(): Promise<void>;
}

interface Drivers {
  pg: { Pool: new (options: { connectionString: string }) => Pooled<{ rows: object[] }> };
  mysql: { createPool(url: string): Pooled<[object[]]> };
  DatabaseSync: new (path: string) => {
    exec(sql: string): void;
    prepare(sql: string): { all(...values: unknown[]): object[] };
    close(): void;
  };
}

/** The same table on one engine. */
export interface Database {
  readonly name: string;
  readonly url: string;
  readonly server?: SqlServer;
  /** Runs SQL with one `?` as a program would, on the driver alone. */
  bare(sql: string, value: number): object[] | Promise<object[]>;
  stop(): void | Promise<void>;
}

export async function startDatabase(
  engine: (typeof ENGINES)[number],
  folder: string,
): Promise<Database> {
  const { pg, mysql, DatabaseSync } = await loadPeers<Drivers>('database');
  if (engine === 'sqlite') {
    const path = join(folder, 'shop.db');
    const file = new DatabaseSync(path);
    file.exec(SCRIPT);
    return {
      name: 'SQLite',
      url: `sqlite://${path}`,
      bare: (sql, value) => file.prepare(sql).all(value),
      stop: () => file.close(),
    };
  }

  const isPostgres = engine === 'postgres';
  const [name, start] = SERVERS[engine];
  const server = await start();
  await server.createDatabase('shop', `${SCRIPT} ANALYZE ${isPostgres ? '' : 'TABLE'} orders;`);
  const url = server.url('shop');
  const stopWith = (pool: Pooled<unknown>) => () => pool.end().finally(() => server.stop());
  if (isPostgres) {
    const pool = new pg.Pool({ connectionString: url });
    const bare: Database['bare'] = async (sql, value) =>
      (await pool.query(sql.replace('?', '$1'), [value])).rows;
    return { name, url, server, bare, stop: stopWith(pool) };
  }
  const pool = mysql.createPool(url);
  return {
    name,
    url,
    server,
    bare: async (sql, value) => (await pool.execute(sql, [value]))[0],
    stop: stopWith(pool),
  };
}
