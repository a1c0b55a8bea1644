import type { HeaderMap } from '../payload/headers.js';

// A Date header is rounded to seconds, so a smaller difference says nothing about the clocks.
const CLOCK_TOLERANCE_MS = 2_000;

/** Whether the same request may get another status later. */
export function isTransient(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** The wait that `Retry-After` asks for, in seconds or as a date on the server's clock. */
export function retryAfterMs(headers: HeaderMap, now = Date.now()): number | undefined {
  const asked = headers['retry-after']?.trim() ?? '';
  if (/^\d{1,12}(?:\.\d+)?$/.test(asked)) return Math.ceil(Number(asked) * 1000);
  const until = parseHttpDate(asked);
  if (Number.isNaN(until)) return undefined;
  const serverNow = parseHttpDate(headers.date ?? '');
  return Math.max(0, until - (Math.abs(serverNow - now) > CLOCK_TOLERANCE_MS ? serverNow : now));
}

// The oldest of HTTP's three date forms names no zone, and is GMT all the same.
function parseHttpDate(text: string): number {
  if (!/\d\d:\d\d:\d\d/.test(text)) return Number.NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}
