import { createReadStream } from 'node:fs';
import { isSkillError } from '@agent-skills/contracts';
import { decodeTextStream } from '@agent-skills/kit/text';
import { UsageError } from '../exit-status.js';

/** Above any file that a skill takes as base64, and below what a string can hold. */
export const LONGEST_INPUT = 256 * 2 ** 20;

/** The text of `--input`: given in place, in `@file`, or on standard input for `-`. */
export async function* openInput(
  source: string,
  encoding: string | undefined,
): AsyncGenerator<string> {
  if (source !== '-' && !source.startsWith('@')) {
    yield source;
    return;
  }
  const name = source === '-' ? 'Standard input' : source.slice(1);
  try {
    yield* decodeTextStream(source === '-' ? process.stdin : createReadStream(name), {
      encoding,
      name,
    });
  } catch (thrown) {
    if (isSkillError(thrown))
      throw new UsageError(
        thrown.message,
        'Save it as UTF-8, or name its encoding, as in --encoding windows-1252.',
      );
    const { code } = thrown as NodeJS.ErrnoException;
    throw new UsageError(
      `${name} ${code === 'ENOENT' ? 'does not exist' : `cannot be read (${String(code)})`}.`,
    );
  }
}
