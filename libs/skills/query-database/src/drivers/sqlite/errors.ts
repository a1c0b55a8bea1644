import { SkillError } from '@agent-skills/contracts';
import { readOnlyViolation } from '../../sql/read-only.js';
import { QueryFault } from '../driver.js';
import type { ReadFailure } from './messages.js';

// https://sqlite.org/rescode.html
const BUSY = 5;
const LOCKED = 6;
const READONLY = 8;
const IOERR = 10;
const CANTOPEN = 14;
const AUTH = 23;
const NOTADB = 26;

export function sqliteError({ message, code }: ReadFailure, path: string): Error {
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new SkillError('FILE_NOT_FOUND', `The SQLite file ${path} does not exist.`, {
      hint: "Correct the connection's url. A relative path starts from the configuration's folder.",
    });
  }
  const primary = typeof code === 'number' ? code & 0xff : undefined;
  if (
    code === READONLY ||
    primary === AUTH ||
    /^not authorized|may not be modified$|^cannot modify/.test(message)
  )
    return readOnlyViolation(`SQLite refused the statement: ${message}.`);
  if (primary === BUSY || primary === LOCKED)
    return new SkillError('CONNECTION_FAILED', `Another program keeps ${path} locked.`, {
      hint: 'Try again. In WAL mode, a writer does not block readers.',
    });
  if (typeof code === 'string' || [READONLY, IOERR, CANTOPEN, NOTADB].includes(primary ?? 0))
    return new SkillError(
      'CONNECTION_FAILED',
      `${path} cannot be read as a SQLite database: ${message}.`,
      { retryable: false },
    );

  const [, kind, quoted, bare] =
    /^no such (table|column): (?:"(.*)" - should this be.*|(.*))$/s.exec(message) ?? [];
  const name = quoted ?? bare;
  return new QueryFault(message, {
    near:
      name ??
      /(?:near|token:) "(.*)"|(?:function|column name): (.*)/s.exec(message)?.slice(1).join(''),
    unknown: name === undefined ? undefined : { kind: kind === 'table' ? 'table' : 'column', name },
  });
}
