const FLUSH_AT = 64 * 1024;

/** Writes lines in the order they were promised, each as soon as those before it are out. */
export class OrderedOutput {
  /** Whether the reader has gone away. */
  closed = false;
  private readonly slots: { line?: string }[] = [];
  private running = 0;
  private buffer = '';
  private blocked = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly stream: NodeJS.WritableStream,
    private readonly concurrency: number,
  ) {
    stream.on('drain', () => this.unblock());
    stream.on('error', () => {
      this.closed = true;
      this.unblock();
    });
  }

  /** A slow line lets later ones finish, but only so many: they are held in memory. */
  get isFull(): boolean {
    return (
      this.blocked || this.running >= this.concurrency || this.slots.length >= this.concurrency * 4
    );
  }

  add(line: Promise<string>): void {
    const slot: { line?: string } = {};
    this.slots.push(slot);
    this.running++;
    void line.then((text) => {
      slot.line = text;
      this.running--;
      this.collect();
      this.wake?.();
    });
  }

  /** Resolves when a line is finished or the reader has caught up. */
  change(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  async end(): Promise<void> {
    while (this.slots.length > 0) await this.change();
    this.flush();
  }

  private collect(): void {
    if (this.buffer === '') setImmediate(() => this.flush());
    for (let line; (line = this.slots[0]?.line) !== undefined; this.slots.shift())
      this.buffer += `${line}\n`;
    if (this.buffer.length >= FLUSH_AT) this.flush();
  }

  private flush(): void {
    if (this.buffer !== '' && !this.closed) this.blocked = !this.stream.write(this.buffer);
    this.buffer = '';
  }

  private unblock(): void {
    this.blocked = false;
    this.wake?.();
  }
}
