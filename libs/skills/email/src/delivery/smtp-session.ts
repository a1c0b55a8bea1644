import type { ConnectionOptions } from 'node:tls';
import { SkillError } from '@agent-skills/contracts';
import SMTPConnection, { type SentMessageInfo } from 'nodemailer/lib/smtp-connection';
import type { Endpoint } from '../connections/endpoint.js';
import type { Connection } from '../connections/pool.js';
import { MessageStream } from './message-stream.js';
import { isDropped, openFailure, refusals, sendFailure, type SmtpError } from './smtp-failures.js';
import type { Delivery, OutgoingMessage } from './transport.js';

/** One SMTP connection that knows how far each message got. */
export class SmtpSession implements Connection {
  private readonly smtp: SMTPConnection;
  private takesUtf8 = false;
  private failStep: ((error: Error) => void) | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    tls: ConnectionOptions,
  ) {
    const { host, port, secure, requireTls } = endpoint;
    this.smtp = new SMTPConnection({
      host,
      port,
      secure,
      requireTLS: requireTls,
      tls,
      allowInternalNetworkInterfaces: true,
      socketCloseTimeout: 0,
    });
    this.smtp.on('error', (error: Error) => this.failStep?.(error));
    // nodemailer forgets a step when its connection is closed. A reason of its own comes first.
    this.smtp.on('end', () =>
      setImmediate(() => this.failStep?.(new Error('The connection was closed'))),
    );
  }

  get alive(): boolean {
    return !this.smtp.destroyed;
  }

  async open(): Promise<void> {
    const { user, password } = this.endpoint;
    const oauth2 = await this.endpoint.oauth2();
    try {
      await this.step((done) => this.smtp.connect(done));
      this.takesUtf8 = /^250[ -]SMTPUTF8\b/im.test(this.smtp.lastServerResponse || '');
      if (user) await this.step((done) => this.smtp.login({ user, pass: password, oauth2 }, done));
    } catch (thrown) {
      throw openFailure(thrown as SmtpError, this.endpoint.name);
    }
  }

  async reset(): Promise<void> {
    await this.step((done) => this.smtp.reset(done)).catch((thrown: unknown) => {
      throw openFailure(thrown as SmtpError, this.endpoint.name);
    });
  }

  /** `stale` means that a used connection turned out to be gone, and that nothing was sent. */
  async send(
    { from, recipients, leastSize, eightBit, raw }: OutgoingMessage,
    commit: () => void,
    reused: boolean,
  ): Promise<Delivery | 'stale'> {
    this.checkScripts([from, ...recipients]);
    const stream = new MessageStream(raw, commit);
    const envelope = { from, to: [...recipients], size: leastSize, use8BitMime: eightBit };
    try {
      const info = await this.step<SentMessageInfo>((done) =>
        this.smtp.send(envelope, stream, done),
      );
      return { rejected: refusals(info?.rejectedErrors) };
    } catch (thrown) {
      this.destroy();
      if (stream.ownFailure) throw stream.ownFailure;
      const error = thrown as SmtpError;
      if (reused && !stream.dotSent && isDropped(error)) return 'stale';
      throw sendFailure(error, this.endpoint.name, stream.dotSent);
    }
  }

  hold(held: boolean): void {
    const socket = this.smtp._socket;
    if (socket) socket[held ? 'ref' : 'unref']();
  }

  destroy(): void {
    this.smtp.close();
  }

  end(): void {
    this.smtp.quit();
    this.smtp.close();
  }

  // RFC 6531, 3.2: without the extension, the address may be garbled into someone else's.
  private checkScripts(addresses: readonly string[]): void {
    const address = this.takesUtf8 ? undefined : addresses.find((one) => /\P{ASCII}/u.test(one));
    if (address === undefined) return;
    throw new SkillError(
      'INVALID_RECIPIENT',
      `${this.endpoint.name} lacks SMTPUTF8, so it cannot carry ${address}. Nothing was sent.`,
      { hint: 'Use an address that has only ASCII before the @.' },
    );
  }

  private step<Result>(
    start: (done: (error?: Error | null, result?: Result) => void) => void,
  ): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.failStep = reject;
      start((error, result) => (error ? reject(error) : resolve(result)));
    });
  }
}
