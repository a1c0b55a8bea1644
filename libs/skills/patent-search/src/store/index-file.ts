import { SkillError } from '@agent-skills/contracts';
import { IndexReader } from './index-reader.js';

/** The configured index, with the connection that searches share. */
export class IndexFile {
  private reader: IndexReader | undefined;

  constructor(readonly path: string) {}

  /** Nothing, while there is no index yet. */
  async readerIfAny(): Promise<IndexReader | undefined> {
    if (this.reader) return this.reader;
    const opened = await IndexReader.open(this.path);
    // Another call may have opened one meanwhile.
    if ((this.reader ??= opened) !== opened) opened?.close();
    return this.reader;
  }

  async read<Result>(read: (reader: IndexReader) => Result): Promise<Result> {
    const reader = await this.readerIfAny();
    if (reader) return reader.snapshot(() => read(reader));
    throw new SkillError('FILE_NOT_FOUND', `There is no patent index at ${this.path} yet.`, {
      hint: 'Add patents with patent.index first.',
    });
  }

  close(): void {
    this.reader?.close();
    this.reader = undefined;
  }
}
