import type { Duplex } from 'node:stream';
import type { Client, Submittable } from 'pg';

/** What `pg` hands a custom query. Its published types misstate these. */
export interface Wire {
  readonly stream: Duplex;
  parse(message: { name?: string; text: string; types?: readonly number[] }): void;
  bind(message: { portal?: string; statement?: string; values?: readonly (string | null)[] }): void;
  describe(message: { type: 'P'; name?: string }): void;
  execute(message: { portal?: string; rows?: number }): void;
  sync(): void;
}

export interface Field {
  readonly name: string;
  readonly dataTypeID: number;
}

export type TextRow = (string | null)[];

/** Gets the rows of the one statement that was described. */
export interface RowSink {
  onFields(fields: readonly Field[]): void;
  onRow(row: TextRow): void;
}

/** Sends several statements in one write, and so in one round trip. The first error skips the rest. */
export function exchange(
  client: Client,
  write: (wire: Wire) => void,
  sink?: RowSink,
): Promise<void> {
  return new Promise((resolve, reject) => {
    client.query(new Exchange(write, sink, resolve, reject));
  });
}

/** Rows as the server's text, whatever type parsers the host has given `pg`. */
export async function readText(
  client: Client,
  text: string,
  values: string[] = [],
): Promise<TextRow[]> {
  const types = { getTypeParser: () => String };
  return (await client.query<TextRow>({ text, values, types, rowMode: 'array' })).rows;
}

class Exchange implements Submittable {
  private state: 'before' | 'rows' | 'after' = 'before';

  constructor(
    private readonly write: (wire: Wire) => void,
    private readonly sink: RowSink | undefined,
    readonly handleReadyForQuery: () => void,
    readonly handleError: (error: Error) => void,
  ) {}

  submit(connection: unknown): void {
    const wire = connection as Wire;
    wire.stream.cork();
    this.write(wire);
    wire.sync();
    wire.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: Field[] }): void {
    this.state = 'rows';
    this.sink?.onFields(fields);
  }

  handleDataRow({ fields }: { fields: TextRow }): void {
    if (this.state === 'rows') this.sink?.onRow(fields);
  }

  handleCommandComplete(): void {
    if (this.state === 'rows') this.state = 'after';
  }

  handlePortalSuspended(): void {
    this.state = 'after';
  }

  handleEmptyQuery(): void {
    this.state = 'after';
  }
}
