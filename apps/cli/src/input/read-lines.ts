import { UsageError } from '../exit-status.js';
import { LONGEST_INPUT } from './open-input.js';

/** Whole lines, as many at a time as have arrived: a promise for each would cost more than a call. */
export async function* readLines(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    if (piece === '') continue;
    const lines = (afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece).split(
      /\r\n?|\n/,
    );
    afterReturn = piece.endsWith('\r');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    yield lines;
    if (rest.length > LONGEST_INPUT)
      throw new UsageError(`A line is longer than ${LONGEST_INPUT} characters.`);
  }
  yield [rest];
}
