import type { Socket } from 'node:net';
import mysql, { type Connection } from 'mysql2';
import { isOnThisMachine } from '../../connections/address.js';
import { untilClosed } from '../server/close-socket.js';
import { connectWithin } from '../server/connect.js';
import { LARGEST_ROW_BYTES } from '../server/limits.js';
import type { ServerSettings } from '../server/settings.js';

/** A logged-in connection. mysql2 does not always fail a command whose socket is gone; this does. */
export class Link {
  isOpen = true;
  private fail: ((reason: unknown) => void) | undefined;

  static open<Opened>(
    settings: ServerSettings,
    signal: AbortSignal,
    then: (link: Link) => Promise<Opened>,
  ): Promise<Opened> {
    return connectWithin(settings, signal, async (socket, tls) => {
      const { host, port, user, password, database, options } = settings;
      if (host.startsWith('/')) socket.connect(host);
      // mysql2 passes no IP address on to TLS, which then checks the certificate against this field.
      else Object.assign(socket.connect(port, host), { _host: host });
      const connection = mysql.createConnection({
        host,
        port,
        user,
        password,
        database,
        stream: socket,
        ssl: tls,
        // Without TLS, anyone on the way could swap the key that protects the password.
        allowPublicKeyRetrieval:
          isOnThisMachine(host) || options.get('allowpublickeyretrieval') === 'true',
        connectTimeout: 0,
        flags: ['-LOCAL_FILES', '-IGNORE_SPACE'],
        maxAllowedPacket: LARGEST_ROW_BYTES,
        maxPreparedStatements: 32,
        rowsAsArray: true,
        supportBigNumbers: true,
        dateStrings: true,
        jsonStrings: true,
      });
      const link = new Link(connection, socket);
      await link.command((done) => connection.connect(done));
      return then(link);
    });
  }

  private constructor(
    readonly connection: Connection,
    private readonly socket: Socket,
  ) {
    const lose = (reason: unknown) => {
      this.isOpen = false;
      this.fail?.(reason);
    };
    connection.on('error', lose);
    socket.on('close', () => lose(new Error('The server closed the connection.')));
  }

  /** One at a time. */
  command<Result = void>(
    send: (done: (error: unknown, result?: Result) => void) => void,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new Error('The server closed the connection.');
      const fail: (reason: unknown) => void = (this.fail = reject);
      send((error, result) => (error ? fail(error) : resolve(result as Result)));
    });
  }

  rows(sql: string): Promise<unknown[][]> {
    return this.command((done) =>
      this.connection.query(sql, (error, rows) => done(error, rows as unknown[][])),
    );
  }

  async end(): Promise<void> {
    if (this.isOpen) this.connection.end(() => this.socket.end());
    else this.socket.destroy();
    this.isOpen = false;
    await untilClosed(this.socket);
  }

  destroy(): void {
    this.isOpen = false;
    this.socket.destroy();
  }
}
