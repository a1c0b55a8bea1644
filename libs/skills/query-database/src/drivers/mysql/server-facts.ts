import type { Dialect } from '../../sql/dialect.js';
import type { Link } from './link.js';

export interface SessionLimits {
  readonly timeoutMs: number;
  /** The server's cursor: it gives way to a LIMIT in the query, and skips subqueries. */
  readonly mostRows: number;
}

/** What differs between servers. */
export interface ServerFacts {
  readonly dialect: Dialect;
  /** Where the server sees this session come from. */
  readonly origin: unknown;
  /** The operator's own limit on a statement's time, or 0. */
  readonly operatorTimeoutMs: number;
  /** One statement that makes a session read-only, and sets all else that a query counts on. */
  configure(limits: SessionLimits): string;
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
  // At their defaults these cut GROUP_CONCAT and a recursive query short, with only a warning.
  const uncut =
    `group_concat_max_len = CAST(GREATEST(@@group_concat_max_len, ${2 ** 24}) AS UNSIGNED)` +
    (isMariaDb ? `, max_recursive_iterations = ${2 ** 32 - 1}` : '');
  const quotes = sqlMode.includes('ANSI_QUOTES') ? "'" : `'"`;
  return {
    dialect: {
      engine: 'mysql',
      backslashIn: sqlMode.includes('NO_BACKSLASH_ESCAPES') ? '' : quotes,
    },
    origin: await originOf(link, link.connection.threadId),
    operatorTimeoutMs: Number(limit) * timeLimit.unitMs,
    // A reset takes the global sql_mode, which may have changed since the dialect was read.
    configure: ({ timeoutMs, mostRows }) =>
      `SET NAMES utf8mb4, SESSION ${readOnly} = 1, autocommit = 1, time_zone = '+00:00', sql_mode = '${sqlMode}', ` +
      `${uncut}, ${timeLimit.name} = ${timeoutMs / timeLimit.unitMs}, sql_select_limit = ${mostRows}`,
  };
}

export async function originOf(link: Link, sessionId: number): Promise<unknown> {
  const [[host] = []] = await link.rows(
    `SELECT host FROM information_schema.processlist WHERE id = ${sessionId}`,
  );
  return host;
}
