import type { Readable } from 'node:stream';
import { LARGEST_ROW_BYTES } from '../server/limits.js';

export type TextRow = (string | null)[];

const DATA_ROW = 0x44;
const HEADER_BYTES = 5;
const SHORT_CELL_BYTES = 64;
// A slice of a string keeps all of that string in memory.
const LARGEST_SHARED_TEXT = 2 ** 18;

/**
 * Stands between the socket and `pg`, takes out a query's rows, and passes all else on. `pg` would
 * buffer a message of up to a gigabyte and then throw where nothing can catch it, and it makes one
 * native call for each cell, which is most of the time that a large page takes.
 */
export class RowTap {
  /** While set, it gets the rows. Once it returns false, the rest are dropped unread. */
  onRow: ((row: TextRow) => boolean) | undefined;
  private readonly passOn: (chunk: Buffer) => void;
  private pieces: Buffer[] = [];
  private missingBytes = 0;
  private satisfied: unknown;

  constructor(
    stream: Readable,
    private readonly onTooLarge: () => void,
  ) {
    const listeners = stream.listeners('data') as ((chunk: Buffer) => void)[];
    this.passOn = (chunk) => listeners.forEach((listener) => listener(chunk));
    stream.removeAllListeners('data').on('data', (chunk: Buffer) => this.receive(chunk));
  }

  private receive(chunk: Buffer): void {
    if (this.pieces.length === 0) {
      this.split(chunk);
      return;
    }
    if (this.missingBytes === Infinity) return;
    this.pieces.push(chunk);
    this.missingBytes -= chunk.length;
    if (this.missingBytes <= 0) this.split(Buffer.concat(this.pieces.splice(0)));
  }

  private split(bytes: Buffer): void {
    let latin1: string | undefined;
    let [at, passed, size] = [0, 0, HEADER_BYTES];
    for (; at + HEADER_BYTES <= bytes.length; at += size, size = HEADER_BYTES) {
      size = 1 + bytes.readUInt32BE(at + 1);
      if (at + size > bytes.length) break;
      if (bytes[at] !== DATA_ROW) continue;
      // What came before decides who wants this row.
      if (passed < at) this.passOn(bytes.subarray(passed, at));
      const { onRow } = this;
      passed = onRow ? at + size : at;
      if (!onRow || onRow === this.satisfied) continue;
      if (bytes.length <= LARGEST_SHARED_TEXT) latin1 ??= bytes.toString('latin1');
      if (!onRow(readRow(bytes, latin1, at + HEADER_BYTES))) this.satisfied = onRow;
    }
    if (at < bytes.length) this.pieces = [bytes.subarray(at)];
    this.missingBytes = size > LARGEST_ROW_BYTES ? Infinity : at + size - bytes.length;
    if (passed < at) this.passOn(bytes.subarray(passed, at));
    if (size > LARGEST_ROW_BYTES) this.onTooLarge();
  }
}

/** A count of cells, then each one's length, or -1 for NULL, and its text. */
function readRow(bytes: Buffer, latin1: string | undefined, start: number): TextRow {
  const row = new Array<string | null>(bytes.readUInt16BE(start));
  for (let column = 0, at = start + 2; column < row.length; column++) {
    const length = bytes.readInt32BE(at);
    at += 4;
    if (length < 0) {
      row[column] = null;
      continue;
    }
    const end = at + length;
    const canSlice = latin1 !== undefined && length <= SHORT_CELL_BYTES && isAscii(bytes, at, end);
    row[column] = canSlice ? latin1.slice(at, end) : bytes.toString('utf8', at, end);
    at = end;
  }
  return row;
}

function isAscii(bytes: Buffer, start: number, end: number): boolean {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= bytes[at] ?? 0;
  return bits < 0x80;
}
