import type { DatabaseSyncInstance } from '@photostructure/sqlite';

const MOST_TRIES = 200;

/**
 * Where a syntax error is. The binding gives only the token, which may occur many times: the one at
 * fault ends the shortest start of the text that fails in the same way.
 */
export function locateFault(
  database: DatabaseSyncInstance,
  text: string,
  message: string,
): number | undefined {
  if (message === 'incomplete input') return text.length;
  const token = /^(?:near|unrecognized token:) "(.+)"(?:: syntax error)?$/s.exec(message)?.[1];
  if (token === undefined) return undefined;
  let index = -1;
  for (
    let tries = 0;
    tries < MOST_TRIES && (index = text.indexOf(token, index + 1)) >= 0;
    tries++
  ) {
    try {
      database.prepare(text.slice(0, index + token.length));
    } catch (thrown) {
      if ((thrown as Error).message === message) return index;
    }
  }
  return undefined;
}
