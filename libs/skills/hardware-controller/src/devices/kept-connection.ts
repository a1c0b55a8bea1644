/** A connection that is opened when first needed, shared, and opened anew once it is lost. */
export class KeptConnection<Connection extends { close(): unknown }> {
  private current: Promise<Connection> | undefined;

  constructor(private readonly open: (onLost: () => void) => Promise<Connection>) {}

  get(): Promise<Connection> {
    if (this.current) return this.current;
    const forget = () => {
      if (this.current === opening) this.current = undefined;
    };
    const opening = Promise.resolve().then(() => this.open(forget));
    opening.catch(forget);
    return (this.current = opening);
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    await (await closing?.catch(() => undefined))?.close();
  }
}
