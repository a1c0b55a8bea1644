import { setImmediate as nextTurn } from 'node:timers/promises';

const PIECE_BYTES = 65_536;

/** At most `length` UTF-16 units from `start`, never ending in half a character. */
export function sliceText(text: string, start: number, length: number): string {
  const end = start + length;
  return text.slice(start, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end);
}

/** One piece in each turn of the event loop, so that long work holds up no other call. */
export async function* inPieces(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    yield await nextTurn(bytes.subarray(at, at + PIECE_BYTES));
}
