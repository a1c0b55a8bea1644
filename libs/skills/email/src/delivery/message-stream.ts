import { Readable } from 'node:stream';

const CHUNK_BYTES = 64 * 1024;

/**
 * nodemailer reads this only after the server's go-ahead, and writes the final dot when it ends.
 * So its end is the commit point: until then, the server cannot have accepted anything.
 */
export class MessageStream extends Readable {
  dotSent = false;
  /** Why the message was not finished, if that was no fault of the server or the line. */
  ownFailure: Error | undefined;
  private bytes: Buffer = Buffer.alloc(0);
  private offset = 0;

  constructor(
    private readonly build: () => Promise<Buffer>,
    private readonly commit: () => void,
  ) {
    super();
  }

  // Node calls this on the next tick, so the message is built while the envelope travels.
  override _construct(ready: (error?: Error) => void): void {
    this.build().then(
      (bytes) => {
        this.bytes = bytes;
        ready();
      },
      (thrown: unknown) => ready(this.fail(thrown)),
    );
  }

  override _read(): void {
    if (this.offset < this.bytes.length) {
      this.push(this.bytes.subarray(this.offset, (this.offset += CHUNK_BYTES)));
      return;
    }
    try {
      this.commit();
      this.dotSent = true;
      this.push(null);
    } catch (thrown) {
      this.destroy(this.fail(thrown));
    }
  }

  // nodemailer overwrites the code of the error that it is given.
  private fail(thrown: unknown): Error {
    this.ownFailure = thrown as Error;
    return new Error('The message was not finished');
  }
}
