import { connect, type Socket } from 'node:net';
import type { Client } from 'pg';
import type { Bounds, Page } from '../../result/page.js';
import type { Dialect } from '../../sql/dialect.js';
import type { Statement } from '../../sql/statement.js';
import type { Session } from '../driver.js';
import { untilClosed } from '../server/close-socket.js';
import { connectionError } from '../server/connect.js';
import { backstopMs, DRAIN_MS, LARGEST_ROW_BYTES, rowTooLargeError } from '../server/limits.js';
import type { ServerSettings } from '../server/settings.js';
import { isStatementError, statementError } from './errors.js';
import { exchange, readText, type Wire } from './exchange.js';
import { run, type Guard } from './guard.js';
import { PageReader } from './page-reader.js';
import { INFERRED, parameterText, parameterType, TEXT } from './parameters.js';
import { LOOK_UP_TYPES, type PgTypes } from './types.js';

const CANCEL_REQUEST_CODE = 80877102;
const INDETERMINATE_DATATYPE = '42P18';

/** `pg` keeps the key for cancelling here, and does not declare it. */
export type KeyedClient = Client & { readonly processID: number; readonly secretKey: number };

export interface SessionParts {
  readonly client: KeyedClient;
  readonly socket: Socket;
  readonly guard: Guard;
  readonly types: PgTypes;
  readonly settings: ServerSettings;
  readonly operatorTimeoutMs: number;
}

export class PostgresSession implements Session {
  readonly dialect: Dialect = { engine: 'postgres', backslashIn: '' };
  usable = true;
  private isRunning = false;
  private bytesOfRow = 0;
  private closing: Promise<void> | undefined;

  constructor(private readonly parts: SessionParts) {
    const { client } = parts;
    client.on('error', () => (this.usable = false));
    client.on('notice', () => (this.bytesOfRow = 0));
    // `pg` would buffer a row of up to a gigabyte, and then throw where nothing can catch it.
    client.connection.stream.on('data', (chunk: Buffer) => {
      this.bytesOfRow += chunk.length;
      if (this.bytesOfRow > LARGEST_ROW_BYTES) void this.close();
    });
  }

  async run(statement: Statement, bounds: Bounds, remainingMs: number): Promise<Page> {
    const { client, guard, settings, operatorTimeoutMs } = this.parts;
    const parameterTypes = statement.values.map(parameterType);
    // No statement undoes a seed.
    if (/setseed/i.test(statement.text)) this.usable = false;
    for (;;) {
      try {
        return await this.read(
          statement,
          parameterTypes,
          bounds,
          backstopMs(remainingMs, operatorTimeoutMs),
        );
      } catch (thrown) {
        if (this.bytesOfRow > LARGEST_ROW_BYTES) throw rowTooLargeError();
        if (!isStatementError(thrown)) {
          this.usable = false;
          throw connectionError(thrown, settings);
        }
        await exchange(client, (wire) => guard.afterError(wire)).catch(() => (this.usable = false));
        // As in concat(:a), where nothing tells the type of a string.
        const untyped =
          thrown.code === INDETERMINATE_DATATYPE
            ? Number(/\$(\d+)/.exec(thrown.message)?.[1]) - 1
            : -1;
        if (parameterTypes[untyped] !== INFERRED) throw statementError(thrown, statement.text);
        parameterTypes[untyped] = TEXT;
      }
    }
  }

  close(): Promise<void> {
    this.usable = false;
    return (this.closing ??= this.isRunning ? this.cancel() : this.end());
  }

  private async read(
    statement: Statement,
    parameterTypes: readonly number[],
    bounds: Bounds,
    timeoutMs: number,
  ): Promise<Page> {
    const { client, guard, types } = this.parts;
    let draining: NodeJS.Timeout | undefined;
    let wasAbandoned = false as boolean;
    const abandon = () => {
      // Without the names of its types the page is not ready, and the rest must be waited for.
      if (reader.unknownTypeIds.length > 0) return;
      wasAbandoned = true;
      void this.close();
    };
    const reader: PageReader = new PageReader(types, bounds, {
      onRow: () => (this.bytesOfRow = 0),
      onFull: () => (draining = setTimeout(abandon, DRAIN_MS)),
    });
    this.bytesOfRow = 0;
    this.isRunning = true;
    try {
      await exchange(
        client,
        (wire) => {
          guard.before(wire, timeoutMs);
          writeQuery(wire, statement, parameterTypes, bounds);
          guard.after(wire);
        },
        reader,
      );
    } catch (thrown) {
      if (!wasAbandoned) throw thrown;
    } finally {
      this.isRunning = false;
      clearTimeout(draining);
    }
    const unknown = reader.unknownTypeIds;
    if (unknown.length > 0)
      for (const row of await readText(client, LOOK_UP_TYPES, [`{${unknown.join()}}`]))
        types.learn(row);
    return reader.finish();
  }

  private async end(): Promise<void> {
    void this.parts.client.end();
    await untilClosed(this.parts.socket);
  }

  // A cancel goes over a connection of its own, and could reach a later query, so this one is given up.
  private async cancel(): Promise<void> {
    const { client, socket, settings } = this.parts;
    const request = Buffer.alloc(16);
    [request.length, CANCEL_REQUEST_CODE, client.processID, client.secretKey].forEach(
      (word, index) => request.writeInt32BE(word, index * 4),
    );
    const { host, port } = settings;
    const messenger = host.startsWith('/')
      ? connect(`${host}/.s.PGSQL.${port}`)
      : connect(port, socket.remoteAddress ?? host);
    messenger.resume().write(request);
    // A pooler forgets whose query to cancel once its client is gone, so the socket goes last.
    client.connection.stream.pause();
    await untilClosed(messenger);
    socket.destroy();
  }
}

/** The cursor skips the offset on the server, and stops one row past the limit to learn if more follow. */
function writeQuery(
  wire: Wire,
  { text, values }: Statement,
  types: readonly number[],
  { offset, limit }: Bounds,
): void {
  const portal = offset > 0 ? 'page' : '';
  wire.parse({ text, types });
  wire.bind({ portal, values: values.map(parameterText) });
  if (offset > 0) run(wire, `MOVE FORWARD ${offset} IN ${portal}`);
  wire.describe({ type: 'P', name: portal });
  wire.execute({ portal, rows: limit + 1 });
}
