import type { Socket } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { promisify } from 'node:util';
import { closestNames, SkillError } from '@agent-skills/contracts';
import { ImapFlow, type ImapFlowError, type ListResponse, type MailboxObject } from 'imapflow';
import type { Endpoint } from '../connections/endpoint.js';
import type { Connection } from '../connections/pool.js';
import { imapFailure, isLoginRefusal } from './imap-failures.js';

/** One IMAP connection. It opens folders read-only, so nothing is ever marked as read. */
export class ImapSession implements Connection {
  client: ImapFlow;
  private folders: ListResponse[] = [];
  private destroyed = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly tls: ConnectionOptions,
  ) {
    this.client = this.newClient();
  }

  get alive(): boolean {
    return !this.destroyed && this.client.usable;
  }

  async open(): Promise<void> {
    const tokens = await this.endpoint.oauth2();
    const connect = async (renew: boolean) => {
      const token = tokens && (await promisify(tokens.getToken.bind(tokens))(renew));
      if (this.destroyed) throw new Error('The call is over');
      await (this.client = this.newClient(token)).connect();
    };
    try {
      await connect(false).catch((thrown: unknown) => {
        if (!tokens?.options.refreshToken || !isLoginRefusal(thrown as ImapFlowError)) throw thrown;
        this.client.close();
        return connect(true);
      });
    } catch (thrown) {
      throw imapFailure(thrown, this.endpoint.name, false);
    }
  }

  /** Opens it anew each time, which also shows the mail that came since. */
  async examine(name: string): Promise<MailboxObject> {
    const path = await this.findFolder(name);
    if (path === undefined) throw this.noFolder(name);
    return this.client.mailboxOpen(path, { readOnly: true }).catch((thrown: unknown) => {
      if (!(thrown as ImapFlowError).mailboxMissing) throw thrown;
      this.folders = this.folders.filter((folder) => folder.path !== path);
      throw this.noFolder(name);
    });
  }

  /** By path in any letter case, or by role: `Sent` also finds `[Gmail]/Gesendet`. */
  async findFolder(name: string): Promise<string | undefined> {
    const wanted = name.toLowerCase();
    if (wanted === 'inbox') return 'INBOX';
    const find = () =>
      (
        this.folders.find(({ path }) => path === name) ??
        this.folders.find(({ specialUse }) => specialUse?.toLowerCase() === `\\${wanted}`) ??
        this.folders.find(({ path }) => path.toLowerCase() === wanted)
      )?.path;
    if (find() === undefined)
      this.folders = (await this.client.list()).filter(({ flags }) => !flags.has('\\Noselect'));
    return find();
  }

  hold(held: boolean): void {
    // imapflow has no public way to let a process end while it is connected.
    (this.client as ImapFlow & { socket?: Socket | null }).socket?.[held ? 'ref' : 'unref']();
  }

  destroy(): void {
    this.destroyed = true;
    this.client.close();
  }

  end(): void {
    this.destroy();
  }

  private noFolder(name: string): SkillError {
    const paths = this.folders.map(({ path }) => path);
    const listed = new Set([...closestNames(name, paths), ...paths.slice(0, 50)]);
    return new SkillError('FOLDER_NOT_FOUND', `There is no folder ${JSON.stringify(name)}.`, {
      hint: `The folders ${listed.size < paths.length ? 'include' : 'are'}: ${[...listed].join(', ')}.`,
    });
  }

  private newClient(accessToken?: string): ImapFlow {
    const { host, port, secure, requireTls, user, password } = this.endpoint;
    const client = new ImapFlow({
      host,
      port,
      secure,
      doSTARTTLS: !secure && requireTls ? true : undefined,
      tls: this.tls,
      auth: accessToken ? { user, accessToken } : { user, pass: password },
      logger: false,
      disableAutoIdle: true,
      disableCompression: true,
    });
    // The command under way is rejected too, and an idle connection is simply not used again.
    return client.on('error', () => client.close());
  }
}
