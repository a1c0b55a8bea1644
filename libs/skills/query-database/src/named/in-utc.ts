const ZONED = /^(.*?)(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/**
 * Timestamps in UTC, which is every session's zone, and without an offset. MariaDB ignores an offset,
 * and so does PostgreSQL beside a column that has no zone.
 */
export function inUtc<Value>(value: Value): Value;
export function inUtc(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item: unknown) => inUtc(item));
  const [, seconds, fraction = '', zone = ''] =
    (typeof value === 'string' && ZONED.exec(value)) || [];
  if (seconds === undefined) return value;
  return new Date(seconds + zone).toISOString().replace('.000Z', fraction);
}
