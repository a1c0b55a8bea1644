import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Sqlite from '@photostructure/sqlite';
import { authorize } from './authorize.js';

// The CommonJS build loads faster.
const { DatabaseSync, constants } = createRequire(import.meta.url)(
  '@photostructure/sqlite',
) as typeof Sqlite;

const WAIT_FOR_LOCK_MS = 5_000;

const files = new Map<string, { inode: number; database: Sqlite.DatabaseSyncInstance }>();

/** The file that is at this path now, read-only. */
export function openFile(path: string): Sqlite.DatabaseSyncInstance {
  const inode = statSync(path).ino;
  const known = files.get(path);
  if (known?.inode === inode) return known.database;
  files.delete(path);
  known?.database.close();

  const database = new DatabaseSync(path, {
    readOnly: true,
    readBigInts: true,
    returnArrays: true,
    defensive: true,
    timeout: WAIT_FOR_LOCK_MS,
    limits: { attach: 0 },
  });
  try {
    // Reading the header finds a file that is no database, even for a query that names no table.
    database.exec('PRAGMA query_only = ON; PRAGMA schema_version');
  } catch (thrown) {
    database.close();
    throw thrown;
  }
  database.setAuthorizer(authorize(constants));
  files.set(path, { inode, database });
  return database;
}
