import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { configError, reasonOf } from '../errors.js';

const MOST_BYTES = 32 * 1024 * 1024;

/** A file that the operator named: points, a key or a certificate. */
export function readConfiguredFile(baseDir: string, path: string): Buffer {
  try {
    const full = resolve(baseDir, path);
    if (statSync(full).size > MOST_BYTES) throw new Error(`it has over ${MOST_BYTES} bytes`);
    return readFileSync(full);
  } catch (thrown) {
    throw configError(`${path} cannot be read: ${reasonOf(thrown)}.`);
  }
}
