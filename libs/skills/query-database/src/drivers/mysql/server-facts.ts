import type { Dialect } from '../../sql/dialect.js';
import type { Link } from './link.js';

/** What differs between servers. */
export interface ServerFacts {
  readonly dialect: Dialect;
  /** Where the server sees this session come from. */
  readonly origin: unknown;
  /** The operator's own limit on a statement's time, or 0. */
  readonly operatorTimeoutMs: number;
  /** One statement that makes a session read-only, and sets all else that a query counts on. */
  configure(timeoutMs: number, mostRows: number): string;
}

export async function readServerFacts(link: Link): Promise<ServerFacts> {
  const [[version, mode] = []] = await link.rows('SELECT @@version, @@sql_mode');
  const sqlMode = String(mode);
  const isMariaDb = String(version).includes('MariaDB');
  const timeLimit = isMariaDb
    ? { name: 'max_statement_time', unitMs: 1000 }
    : { name: 'max_execution_time', unitMs: 1 };
  const readOnly =
    isMariaDb && Number.parseInt(String(version)) < 12 ? 'tx_read_only' : 'transaction_read_only';
  const [[limit] = []] = await link.rows(`SELECT @@${timeLimit.name}`);
  const quotes = sqlMode.includes('ANSI_QUOTES') ? "'" : `'"`;
  return {
    dialect: {
      engine: 'mysql',
      backslashIn: sqlMode.includes('NO_BACKSLASH_ESCAPES') ? '' : quotes,
    },
    origin: await originOf(link, link.connection.threadId),
    operatorTimeoutMs: Number(limit) * timeLimit.unitMs,
    // A reset takes the global sql_mode, which may have changed since the dialect was read.
    configure: (timeoutMs, mostRows) =>
      `SET NAMES utf8mb4, SESSION ${readOnly} = 1, autocommit = 1, time_zone = '+00:00', sql_mode = '${sqlMode}', ` +
      `${timeLimit.name} = ${timeoutMs / timeLimit.unitMs}, sql_select_limit = ${mostRows}`,
  };
}

export async function originOf(link: Link, sessionId: number): Promise<unknown> {
  const [[host] = []] = await link.rows(
    `SELECT host FROM information_schema.processlist WHERE id = ${sessionId}`,
  );
  return host;
}
