import type { SqliteConstants } from '@photostructure/sqlite';

// For these an argument names what to look at. For all others it sets a value.
const INSPECTING_PRAGMA =
  /^(?:table_(?:x?info|list)|index_(?:x?info|list)|foreign_key_(?:list|check)|(?:integrity|quick)_check)$/i;
const ACTING_PRAGMA = /^(?:optimize|wal_checkpoint|incremental_vacuum|shrink_memory)$/i;
const ACTING_FUNCTION = /^(?:load_extension|fts3_tokenizer)$/i;

/** SQLite asks this about each step of a statement that it compiles. */
export function authorize(codes: SqliteConstants) {
  // Virtual tables compile their own writes when they are only read. The file refuses to run any.
  const harmless = new Set([
    codes.SQLITE_SELECT,
    codes.SQLITE_READ,
    codes.SQLITE_RECURSIVE,
    codes.SQLITE_INSERT,
    codes.SQLITE_UPDATE,
    codes.SQLITE_DELETE,
  ]);
  const allows = (action: number, first: string | null, second: string | null): boolean => {
    if (action === codes.SQLITE_FUNCTION) return !ACTING_FUNCTION.test(second ?? '');
    if (action !== codes.SQLITE_PRAGMA) return harmless.has(action);
    return second === null ? !ACTING_PRAGMA.test(first ?? '') : INSPECTING_PRAGMA.test(first ?? '');
  };
  return (action: number, first: string | null, second: string | null): number =>
    allows(action, first, second) ? codes.SQLITE_OK : codes.SQLITE_DENY;
}
