import { inflateRawSync, inflateSync } from 'node:zlib';
import type { PdfFile } from '../pdf-reader.js';

/** PDFium parses in pieces of this size, and reads each stream in one piece of its own. */
const PIECE = 512;
const LONGEST_HEAD = 1_024;
const MOST_INFLATED = 32_000_000;
/** A stream with nothing in its dictionary but a length and a filter is a page's content, or a character map. */
const BARE_HEAD = /^obj\s*<<(?:\s*\/(?:Length [\d\sR]*[\dR]|Filter[\s[]*\/\w+(?:\s*\])?)){2}\s*>>/;

/** Notices compressed content that is damaged, of which PDFium uses what it can without a word. */
export class CheckedFile implements PdfFile {
  readonly size: number;
  #isChecking = false;
  #isDamaged = false;

  constructor(private readonly file: PdfFile) {
    this.size = file.size;
  }

  /** Whether any content that `load` reads is damaged. The file must not be encrypted. */
  findsDamage(load: () => void): boolean {
    [this.#isChecking, this.#isDamaged] = [true, false];
    try {
      load();
      return this.#isDamaged;
    } finally {
      this.#isChecking = false;
    }
  }

  read(target: Uint8Array, position: number): void {
    this.file.read(target, position);
    if (!this.#isChecking || target.length === PIECE || position + target.length >= this.size)
      return;
    const head = Buffer.allocUnsafe(Math.min(LONGEST_HEAD, position));
    this.file.read(head, position - head.length);
    if (startsCompressedContent(head.toString('latin1')) && !inflates(target))
      this.#isDamaged = true;
  }
}

/** Pictures and fonts are left alone: they are large, and hold no text. */
function startsCompressedContent(before: string): boolean {
  const head = before.slice(Math.max(0, before.lastIndexOf('obj')));
  return (
    /stream\r?\n$/.test(head) &&
    /\/Filter[\s[]*\/FlateDecode/.test(head) &&
    (BARE_HEAD.test(head) || /\/Subtype\s*\/Form/.test(head))
  );
}

function inflates(stream: Uint8Array): boolean {
  const problemOf = (inflate: typeof inflateSync, bytes: Uint8Array) => {
    try {
      inflate(bytes, { maxOutputLength: MOST_INFLATED });
      return undefined;
    } catch (thrown) {
      return (thrown as NodeJS.ErrnoException).code;
    }
  };
  const problem = problemOf(inflateSync, stream);
  // Some writers leave out the checksum.
  return problem === 'Z_BUF_ERROR'
    ? problemOf(inflateRawSync, stream.subarray(2)) === undefined
    : problem !== 'Z_DATA_ERROR';
}
